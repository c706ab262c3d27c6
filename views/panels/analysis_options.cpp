#include "views/panels/analysis_options.h"

#include "views/style/appearance.h"
#include "views/text/tr.h"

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

AnalysisOptionsMenu::AnalysisOptionsMenu(Preferences& preferences, QWidget* parent)
    : QMenu(parent), preferences_(preferences) {
    // Later, since the menu that was chosen from is made anew.
    connect(&preferences, &Preferences::analysisOptionsChanged, this, &AnalysisOptionsMenu::rebuild,
            Qt::QueuedConnection);
    whenRestyled(this, [this] { rebuild(); });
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
            AnalysisOptions options = preferences_.analysisOptions();
            options.*option = choice;
            preferences_.setAnalysisOptions(options);
        });
        action->setCheckable(true);
        action->setChecked(choice == preferences_.analysisOptions().*option);
        group->addAction(action);
    }
}

} // namespace zhanqi
