#include "app/reading/reading_board.h"

#include "views/board/game_overlays.h"

namespace zhanqi {

void ReadingBoard::begin(const Reading& reading) {
    reading_ = &reading;
    Framing framing = framingOf(reading.game(), reading.known().options);
    framing.bottom = reading.known().seat;
    framing.allowsAids = false;
    setStage(lookOf(reading.game()), framing);
    showReading(kNoPiece);
    board().gameOverlays().showLosses(framing.bottom, Tr::tr("Your losses"));
}

void ReadingBoard::showReading(PieceId ringed) {
    const Observation& known = reading_->known();
    showPosition(known.snapshot, known.history);
    board().setHint(std::nullopt);
    board().setLine({});
    board().setOverlay(Overlay::Frame, {});
    if (ringed != kNoPiece) {
        board().setOverlay(Overlay::Frame, [this, point = known.snapshot.pieces[ringed].point](QPainter& painter) {
            paintRing(painter, board().art(), point);
        });
        board().setTraced(ringed);
    }
}

std::optional<Reason> ReadingBoard::play(const Move& move) {
    std::optional<Reason> objection = reading_->objection(move);
    if (!objection && reading_->asksForMove()) {
        emit moveChosen(move);
    }
    return objection;
}

} // namespace zhanqi
