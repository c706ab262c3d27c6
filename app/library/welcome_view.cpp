#include "app/library/welcome_view.h"

#include "app/library/annotated_game.h"
#include "app/navigator.h"
#include "core/registry.h"
#include "views/board/board_thumbnail.h"
#include "views/style/appearance.h"

namespace zhanqi {

WelcomeView::WelcomeView(Navigator& navigator, QAction* import) : navigator_(navigator) {
    QAction* play =
        makeAction(this, Tr::later("Play a game"), {}, [&] { navigator.playOf(navigator.game()).playAtOnce(); });
    invitation_ = makeInvitation(
        Tr::later("No games here yet"),
        Tr::later("Every game that you finish is kept here. You can import QQ replays and Gomoku files too."),
        {play, import});
    setLayoutOf(this, vbox({{invitation_, 1}, makeLabel(Tr::later("Annotated games"), "heading"), {cards_, 3}}, 8));
}

/// The cards are slow to make, and most visits do not need them.
void WelcomeView::showEvent(QShowEvent* /*event*/) {
    for (const Game* game : cards_->count() == 0 ? allGames() : std::vector<const Game*>()) {
        if (annotatedGameOf(*game)) {
            cards_->addWidget(makeCard(*game), 1);
        }
    }
}

QWidget* WelcomeView::makeCard(const Game& game) {
    auto* card = withName(game.info().id.c_str(), new QFrame);
    card->setProperty("role", "card");
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction* watch = makeAction(card, Tr::later("Watch"), {},
                                [this, &game] { navigator_.showReplay(annotatedGameOf(game)->record); });
    auto* picture = new BoardThumbnail;
    picture->setFocusPolicy(Qt::NoFocus);
    connect(picture, &QAbstractButton::clicked, watch, &QAction::trigger);
    QLabel* title = makeLabel({}, "heading");
    QLabel* summary = makeLabel({}, "quiet");
    setLayoutOf(card, vbox({{picture, 1}, title, summary, makeButton(watch, "second")}, 4));
    whenRestyled(card, [=, this, &game] {
        AnnotatedGame annotated = annotatedGameOf(game).value();
        title->setText(annotated.title);
        summary->setText(annotated.summary);
        picture->setAccessibleName(annotated.title);
        const MatchRecord& record = annotated.record;
        const std::vector<Move> line = record.match.tree.mainLine();
        picture->setPosition(lookOf(game), framingOf(record.header(), 0),
                             Disclosure(navigator_.workspace().fairPlay(), record)
                                 .views(record.match, std::span(line).first(annotated.pictured), kReferee)
                                 .back());
    });
    return card;
}

} // namespace zhanqi
