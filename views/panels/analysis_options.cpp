#include "views/panels/analysis_options.h"

#include "views/style/widgets.h"

#include <QActionGroup>
#include <QThread>

namespace zhanqi {
namespace {

QString analysisTimeName(int seconds) {
    if (seconds == 0) {
        return Tr::tr("Endless");
    }
    return seconds < 60 ? Tr::tr("%n second(s)", nullptr, seconds) : Tr::tr("%n minute(s)", nullptr, seconds / 60);
}

} // namespace

std::vector<int> AnalysisOptions::threadChoices() {
    std::vector<int> choices;
    for (int count = 1; count < QThread::idealThreadCount(); count += std::max(1, count / 2)) {
        choices.push_back(count);
    }
    choices.push_back(0);
    return choices;
}

SearchLimits AnalysisOptions::limits() const {
    return {.time = seconds == 0 ? std::chrono::milliseconds(std::chrono::years(1)) : std::chrono::seconds(seconds),
            .threads = threads == 0 ? QThread::idealThreadCount() : threads,
            .memory = std::int64_t{megabytes} << 20};
}

AnalysisOptionsMenu::AnalysisOptionsMenu(QWidget* parent) : QMenu(parent) {
    whenRestyled(this, [this] { rebuild(); });
}

void AnalysisOptionsMenu::setOptions(const AnalysisOptions& options) {
    options_ = options;
    rebuild();
}

void AnalysisOptionsMenu::rebuild() {
    setTitle(Tr::tr("Options"));
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    addChoices(Tr::tr("Lines"), &AnalysisOptions::lines, AnalysisOptions::kLines,
               [](int lines) { return Tr::tr("%n line(s)", nullptr, lines); });
    addChoices(Tr::tr("Time"), &AnalysisOptions::seconds, AnalysisOptions::kSeconds, analysisTimeName);
    addChoices(Tr::tr("Threads"), &AnalysisOptions::threads, AnalysisOptions::threadChoices(), [](int threads) {
        return threads == 0 ? Tr::tr("Every core (%1)").arg(QThread::idealThreadCount()) : QString::number(threads);
    });
    addChoices(Tr::tr("Memory"), &AnalysisOptions::megabytes, AnalysisOptions::kMegabytes,
               [](int megabytes) { return QString("%1 MB").arg(megabytes); });
}

void AnalysisOptionsMenu::addChoices(const QString& title, int AnalysisOptions::*option, std::span<const int> choices,
                                     const std::function<QString(int)>& nameOf) {
    QMenu* menu = addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const int choice : choices) {
        QAction* action = menu->addAction(nameOf(choice), this, [this, option, choice] {
            options_.*option = choice;
            emit chosen(options_);
        });
        action->setCheckable(true);
        action->setChecked(choice == options_.*option);
        group->addAction(action);
    }
}

} // namespace zhanqi
