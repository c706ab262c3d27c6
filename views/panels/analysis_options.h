#pragma once

#include "core/storage/preferences.h"

#include <QMenu>

#include <span>

namespace zhanqi {

/// A submenu for each of the AnalysisOptions, which are the same for every analysis.
class AnalysisOptionsMenu : public QMenu {
public:
    AnalysisOptionsMenu(Preferences& preferences, QWidget* parent);

private:
    void rebuild();
    void addChoices(const QString& title, int AnalysisOptions::*option, std::span<const int> choices,
                    const std::function<QString(int)>& nameOf);

    Preferences& preferences_;
};

} // namespace zhanqi
