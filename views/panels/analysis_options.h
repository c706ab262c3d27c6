#pragma once

#include "core/game/analysis.h"

#include <QMenu>

#include <span>

namespace zhanqi {

/// How much a live analysis shows, and what it may take.
struct AnalysisOptions {
    static constexpr std::array kLines{1, 2, 3, 5, 8, 12, 20};
    /// 0 is endless.
    static constexpr std::array kSeconds{1, 5, 30, 120, 600, 0};
    static constexpr std::array kMegabytes{16, 64, 256, 1024, 4096};
    /// 0 is one for each core.
    static std::vector<int> threadChoices();

    int lines = 3;
    /// By default it comes to rest, so that a window left open does not keep the processor busy.
    int seconds = 30;
    int threads = 0;
    int megabytes = 64;

    SearchLimits limits() const;
};

/// A submenu for each of those.
class AnalysisOptionsMenu : public QMenu {
    Q_OBJECT

public:
    explicit AnalysisOptionsMenu(QWidget* parent);

    const AnalysisOptions& options() const { return options_; }
    void setOptions(const AnalysisOptions& options);

signals:
    void chosen(const zhanqi::AnalysisOptions& options);

private:
    void rebuild();
    void addChoices(const QString& title, int AnalysisOptions::*option, std::span<const int> choices,
                    const std::function<QString(int)>& nameOf);

    AnalysisOptions options_;
};

} // namespace zhanqi
