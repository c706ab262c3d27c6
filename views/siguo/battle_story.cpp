#include "views/siguo/battle_story.h"

#include "core/siguo/decisive_battles.h"
#include "views/game/narration.h"
#include "views/play/play_text.h"
#include "views/siguo/siguo_look.h"
#include "views/style/widgets.h"

#include <QListView>
#include <QListWidget>

namespace zhanqi::siguo {
namespace {

void tellStory(QListWidget& story, const PlayContext& play) {
    if (play.board.isBehind()) {
        return;
    }
    const std::span<const Ply> history = play.session.history();
    const Snapshot seen = play.session.view();
    const auto add = [&](int ply, const QString& text) {
        auto* item = new QListWidgetItem(text, &story);
        item->setData(Qt::UserRole, ply);
        item->setToolTip(text);
    };
    story.clear();
    if (seen.outcome) {
        add(0, Tr::tr("The armies as they were set up"));
        for (const int number : decisiveBattles(history, seen)) {
            add(number, Tr::tr("Move %1: %2").arg(number).arg(narrateBattle(look(), history[number - 1], seen)));
        }
        add(static_cast<int>(history.size()), Tr::tr("The last position"));
    }
    story.setVisible(seen.outcome.has_value());
}

} // namespace

QWidget* makeBattleStory(const PlayContext& context) {
    auto* story = withName("story", new QListWidget);
    bindText(story, "accessibleName", Tr::later("Decisive battles"));
    story->setWordWrap(true);
    story->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    story->setResizeMode(QListView::Adjust);
    story->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    story->viewport()->setCursor(Qt::PointingHandCursor);
    context.column.insertWidget(context.column.indexOf(&context.moveList), story, 1);
    for (const auto signal : {&QListWidget::itemPressed, &QListWidget::itemActivated}) {
        QObject::connect(story, signal, story, [context](const QListWidgetItem* item) {
            context.lookBack.goTo(item->data(Qt::UserRole).toInt());
        });
    }
    QObject::connect(&context.board, &PlayBoard::resultDismissed, story, [context] { context.lookBack.goTo(0); });
    QObject::connect(&context.lookBack, &LookBack::moved, story, [context] {
        if (context.session.isOver() && context.lookBack.ply() == 0) {
            context.message.say([&session = context.session] {
                return verdictOn(session) + '\n' + Tr::tr("The board shows the armies as they were set up.");
            });
        }
    });
    const auto tell = [story, context] { tellStory(*story, context); };
    QObject::connect(&context.board, &PlayBoard::plyShown, story, tell);
    QObject::connect(&context.session, &GameSession::jumped, story, tell);
    whenRestyled(story, tell);
    return story;
}

} // namespace zhanqi::siguo
