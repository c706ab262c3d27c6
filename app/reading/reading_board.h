#pragma once

#include "core/puzzle/reading.h"
#include "views/board/match_board.h"

namespace zhanqi {

/// The board of a game that is being read. It rings the piece that is asked about, and takes a move that is asked for.
class ReadingBoard : public MatchBoard {
    Q_OBJECT

public:
    /// The reading must outlive its use here.
    void begin(const Reading& reading);
    /// As the reading stands now, with a ring on that piece unless it is kNoPiece.
    void showReading(PieceId ringed);

signals:
    void moveChosen(const zhanqi::Move& move);

private:
    std::vector<Move> legalMoves() const override {
        return reading_ != nullptr && reading_->asksForMove() ? reading_->known().legalMoves : std::vector<Move>();
    }
    std::optional<Reason> play(const Move& move) override;
    std::optional<std::vector<Move>> pickUp(const Grip& grip) override {
        return legalMoves().empty() ? std::nullopt : MatchBoard::pickUp(grip);
    }

    const Reading* reading_ = nullptr;
};

} // namespace zhanqi
