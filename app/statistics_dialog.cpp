#include "app/statistics_dialog.h"

#include "views/game/game_look.h"
#include "views/game/narration.h"
#include "views/game/player_text.h"
#include "views/style/widgets.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace zhanqi {
namespace {

QStringList rowOf(const QString& name, const Tally& tally) {
    QStringList cells{name};
    for (const int number : {tally.games(), tally.wins, tally.draws, tally.losses, pointsOf(tally)}) {
        cells += QString::number(number);
    }
    return cells << (tally.games() == 0 ? "–" : QString("%1%").arg(qRound(100.0 * tally.wins / tally.games())));
}

void fill(QTreeWidget& table, const Scoreboard& scoreboard, bool assisted) {
    table.clear();
    for (const GameLook* look : allLooks()) {
        auto* game = new QTreeWidgetItem(&table, rowOf(look->title(), scoreboard.tally(look->game(), assisted)));
        QFont bold = table.font();
        bold.setBold(true);
        for (int column = 0; column < table.columnCount(); ++column) {
            game->setFont(column, bold);
        }
        for (int level = 0; level <= kHighestLevel; ++level) {
            if (const Tally tally = scoreboard.tally(look->game(), level, assisted); level > 0 || tally.games() > 0) {
                const QString name = level > 0 ? QString("%1  %2").arg(level).arg(levelName(level)) : Tr::tr("Engines");
                new QTreeWidgetItem(game, rowOf(name, tally));
            }
        }
    }
    table.expandAll();
}

} // namespace

void showStatistics(QWidget* parent, const Scoreboard& scoreboard) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Statistics"));
    dialog.resize(680, 500);
    auto* table = new QTreeWidget;
    table->setAccessibleName(dialog.windowTitle());
    table->setHeaderLabels({Tr::tr("Game and level"), Tr::tr("Played"), Tr::tr("Won"), Tr::tr("Drawn"), Tr::tr("Lost"),
                            Tr::tr("Points"), Tr::tr("Win rate")});
    table->setAlternatingRowColors(true);
    table->header()->setDefaultSectionSize(76);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* assisted = new QCheckBox(Tr::tr("Show assisted games instead"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(assisted, &QCheckBox::toggled, table, [&](bool checked) { fill(*table, scoreboard, checked); });
    fill(*table, scoreboard, false);

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(table);
    column->addWidget(assisted);
    column->addWidget(buttons);
    dialog.exec();
}

} // namespace zhanqi
