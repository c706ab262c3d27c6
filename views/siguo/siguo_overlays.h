#pragma once

#include "core/storage/board_options.h"
#include "views/board/board_scene.h"
#include "views/board/game_overlays.h"
#include "views/siguo/seat_card.h"

namespace zhanqi::siguo {

/// What a good player keeps in mind: each seat's last move and who won it, the losses, and what is known of each piece.
class SiguoOverlays final : public GameOverlays {
public:
    explicit SiguoOverlays(BoardScene& scene);

    void historyChanged() override;
    void restyle() override { showCards(); }
    /// Those of every seat, on its card.
    void showLosses(Seat seat, const QString& title) override;
    void paintOnPiece(QPainter& painter, PieceId piece) const override;
    QString certainty(PieceId piece) const override;
    QPainterPath wayOf(const Move& move) const override;

    const SeatCard& card(Seat seat) const { return cards_[seat]; }

private:
    /// None while badges are off.
    Reputation reputationOf(PieceId piece) const;
    SeatCard makeCard(Seat seat) const;
    void showCards();
    void showBattles();

    Certainties certainties_;
    bool hasCards_ = false;
    std::array<SeatCard, kSeatCount> cards_;
    std::array<std::unique_ptr<PaintedItem>, kSeatCount> cardItems_;
    std::array<std::unique_ptr<PaintedItem>, kSeatCount> battleItems_;
};

} // namespace zhanqi::siguo
