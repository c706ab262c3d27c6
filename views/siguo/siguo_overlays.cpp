#include "views/siguo/siguo_overlays.h"

#include "core/siguo/siguo_detail.h"
#include "views/board/battle_signs.h"
#include "views/board/board_scene.h"
#include "views/game/narration.h"
#include "views/game/piece_text.h"
#include "views/siguo/deed_text.h"
#include "views/siguo/siguo_art.h"
#include "views/siguo/siguo_look.h"
#include "views/siguo/siguo_signs.h"
#include "views/siguo/text/siguo_names.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

/// A picture of a set-up has no detail, and numbers its pieces in a way of its own.
bool isInPlay(const Snapshot& seen) {
    return seen.detail.get<Detail>() != nullptr;
}

} // namespace

SiguoOverlays::SiguoOverlays(BoardScene& scene) : GameOverlays(scene) {
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        cardItems_[seat] = makeItem(Layer::Trails);
        battleItems_[seat] = makeItem(Layer::Signs);
        battleItems_[seat]->setZValue(battleItems_[seat]->zValue() + 0.05);
    }
}

void SiguoOverlays::historyChanged() {
    if (!isInPlay(snapshot())) {
        return;
    }
    const Certainties before = std::exchange(certainties_, Certainties(snapshot(), scene().history()));
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (before.reputations[piece] != certainties_.reputations[piece] ||
            before.shown[piece] != certainties_.shown[piece]) {
            scene().pieceItem(piece)->update();
        }
    }
    showCards();
    showBattles();
}

void SiguoOverlays::showLosses(Seat /*seat*/, const QString& /*title*/) {
    if (!std::exchange(hasCards_, true)) {
        showCards();
    }
}

SeatCard SiguoOverlays::makeCard(Seat seat) const {
    const Snapshot& seen = snapshot();
    SeatCard card{.colour = scene().framing().colours[seat], .losses = certainties_.losses[seat]};
    for (PieceId piece = seat * kArmySize; piece < (seat + 1) * kArmySize; ++piece) {
        const SeenPiece& shown = seen.pieces[piece];
        card.hasShownFlag |= certainties_.shown[piece] && shown.kind == kindOf(Flag) && shown.point != kNoPoint;
    }
    const std::span<const Ply> plies = sinceLastTurn(scene().history(), seen, seat);
    if (plies.empty()) {
        card.deed = seen.seats[seat].defeated ? Tr::tr("Out of the game") : QString();
        return card;
    }
    const Ply& ply = plies.front();
    // In the very words of the move list.
    const Snapshot then = plies.front().find<Outcome>() != nullptr
                              ? seen
                              : seenEarlier(seen, scene().history().first(scene().history().size() - plies.size() + 1),
                                            visibilityOf(scene().framing().options));
    card.deed = ply.move == Move::pass() ? narrate(scene().look(), ply, then) : narrator().deed(ply, then);
    card.isAnnounced = narrator().announces(ply);
    card.isAlarming = (touchesViewer(ply, seen) && seen.viewpoint != seat) || reachesViewersFlag(ply, seen);
    return card;
}

void SiguoOverlays::showCards() {
    for (Seat seat = 0; seat < kSeatCount && hasCards_ && isInPlay(snapshot()); ++seat) {
        if (!snapshot().seats[seat].present) {
            continue;
        }
        if (const SeatCard card = makeCard(seat); std::exchange(cards_[seat], card) != card) {
            QRectF rect = static_cast<const SiguoArt&>(art()).cardRect(seat);
            rect.setTop(art().plateRect(seat).bottom() + 5);
            cardItems_[seat]->setPainting(rect.adjusted(-2, -2, 2, 2),
                                          [=](QPainter& painter) { card.paint(painter, rect); });
        }
    }
}

void SiguoOverlays::showBattles() {
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const Ply* last = lastBattleOf(scene().history(), snapshot(), seat);
        if (last == nullptr) {
            battleItems_[seat]->erase();
            continue;
        }
        const Ply& ply = *last;
        const QRectF between = QRectF(art().centre(ply.move.from), art().centre(ply.move.to)).normalized();
        battleItems_[seat]->setPainting(between.adjusted(-40, -32, 40, 32), [this, ply](QPainter& painter) {
            const Battle& battle = *ply.find<Battle>();
            const Ranks ranks = ranksProvedBy(ply, snapshot());
            paintBattleResult(painter, art(), ply, snapshot(),
                              {kindOf(ranks[battle.attacker]), kindOf(ranks[battle.defender])});
        });
    }
}

void SiguoOverlays::paintOnPiece(QPainter& painter, PieceId piece) const {
    const SeenPiece& seen = snapshot().pieces[piece];
    // That an enemy's piece has been shown is plain from its face.
    if (certainties_.shown[piece] && (seen.kind == kindOf(Flag) || snapshot().viewpoint == seen.seat)) {
        paintExposure(painter);
    }
    if (const Kind mark = scene().markOn(piece); seen.kind == kHiddenKind) {
        const TileNotes notes{mark == kHiddenKind ? QString() : markSign(art(), mark), scene().isMarkDisproved(piece),
                              badgeText(reputationOf(piece))};
        paintTileNotes(painter, notes, emblemOf(seen.seat), scene().framing().colours[seen.seat]);
    }
}

Reputation SiguoOverlays::reputationOf(PieceId piece) const {
    return scene().options().isOn(kBattleBadges) && isInPlay(snapshot()) ? certainties_.reputations[piece]
                                                                         : Reputation();
}

QString SiguoOverlays::certainty(PieceId piece) const {
    const Reputation reputation = reputationOf(piece);
    if (reputation.rank != Unknown) {
        return Tr::tr("certainly: %1").arg(rankName(reputation.rank));
    }
    return reputation.beaten == Unknown ? QString() : Tr::tr("has beaten: %1").arg(rankName(reputation.beaten));
}

QPainterPath SiguoOverlays::wayOf(const Move& move) const {
    Field field(detailOf(snapshot()).rules, true);
    const Field empty = field;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        field.put(piece, Unknown, snapshot().pieces[piece].point);
    }
    // An Engineer goes the ordinary way where there is one. A review shows the better move after the one that was
    // played, which may stand in its way.
    std::vector<Point> path = field.route(move.from, move.to, true);
    if (path.empty()) {
        path = empty.route(move.from, move.to, true);
    }
    return path.empty() ? GameOverlays::wayOf(move) : art().route(path);
}

} // namespace zhanqi::siguo
