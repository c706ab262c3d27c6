#include "views/board/game_overlays.h"

#include "views/board/board_scene.h"
#include "views/board/move_signs.h"
#include "views/game/piece_text.h"

namespace zhanqi {

std::unique_ptr<GameOverlays> GameLook::overlays(BoardScene& scene) const {
    return std::make_unique<GameOverlays>(scene);
}

const BoardArt& GameOverlays::art() const {
    return scene_.art();
}

const Snapshot& GameOverlays::snapshot() const {
    return scene_.snapshot();
}

std::unique_ptr<PaintedItem> GameOverlays::makeItem(Layer layer) const {
    auto item = std::make_unique<PaintedItem>(layer);
    scene_.addItem(item.get());
    return item;
}

void GameOverlays::showLosses(Seat seat, const QString& title) {
    scene_.setTray(lossesOf(scene_.look().game(), snapshot(), seat, title));
}

void GameOverlays::paintOnPiece(QPainter& painter, PieceId piece) const {
    if (const Kind mark = scene_.markOn(piece); mark != kHiddenKind && snapshot().pieces[piece].kind == kHiddenKind) {
        paintGuess(painter, {-13, -9, 26, 18}, markSign(art(), mark), scene_.isMarkDisproved(piece));
    }
}

QPainterPath GameOverlays::wayOf(const Move& move) const {
    QPainterPath way(art().centre(move.from));
    way.lineTo(art().centre(move.to));
    return way;
}

PaintedItem::Painting GameOverlays::takeInHand(const std::vector<Move>& moves) {
    return [this, moves](QPainter& painter) {
        for (const Move& move : moves) {
            paintTarget(painter, art(), snapshot(), move.to);
        }
    };
}

} // namespace zhanqi
