#pragma once

#include "core/storage/board_options.h"
#include "views/board/board_scene.h"
#include "views/board/game_overlays.h"
#include "views/siguo/seat_card.h"

namespace zhanqi::siguo {

/// A hidden piece bears its rank if that is certain, or else the highest that it has beaten.
inline constexpr Switch kBattleBadges{.key = "battleBadges", .isOnByDefault = true, .isAid = true};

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
    /// The plies from the seat's last turn on; none if it has had no turn, or is out.
    std::span<const Ply> sinceLastTurn(Seat seat) const;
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
