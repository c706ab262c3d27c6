#pragma once

#include "core/game/options.h"
#include "core/game/reason.h"
#include "core/gomoku/gomoku_events.h"

namespace zhanqi::gomoku {

/// The name of the option.
inline constexpr auto kOpening = "opening";

enum class OpeningRule : std::uint8_t { Free, Swap2, Rif, Yamaguchi, Soosorv, Taraguchi };
/// By OpeningRule, as files name them.
inline constexpr auto kOpeningNames = std::to_array({"free", "swap2", "rif", "yamaguchi", "soosorv-8", "taraguchi-10"});

/// Free unless they name another.
OpeningRule openingRuleOf(const Options& options);

/// One of Renju's four.
constexpr bool isTournamentRule(OpeningRule rule) {
    return rule >= OpeningRule::Rif;
}

inline constexpr Point kRenjuCentre = pointAt(kRenjuSize / 2, kRenjuSize / 2);
inline constexpr int kMostOffers = 10;

/// The stones before the fifth, in playing order.
using FourStones = std::array<Point, 4>;

/// Whether a rotation or reflection, about any centre and ignoring the edges, keeps the stones with their colours and
/// takes one point to the other.
bool areAlike(const FourStones& stones, Point one, Point another);

/// Where an opening rule has got to: what it asks next, of whom, and who has which colour.
class Opening {
public:
    enum class Step : std::uint8_t {
        Stone,
        Swap,
        /// A swap, or else two more stones (Swap2) or ten offers (Taraguchi).
        SwapOrAdd,
        SwapOrOffer,
        Declare,
        Offer,
        /// White keeps one of the offers.
        Keep,
        Over,
    };

    Opening() : Opening(OpeningRule::Free) {}
    explicit Opening(OpeningRule rule) : rule_(rule), step_(rule == OpeningRule::Free ? Step::Over : Step::Stone) {}

    OpeningRule rule() const { return rule_; }
    Step step() const { return step_; }
    bool isOver() const { return step_ == Step::Over; }
    /// The player who has that colour for now; and the other way round.
    Seat holder(Seat colour) const { return swapped_ ? 1 - colour : colour; }

    // The rest mean nothing once it is over.

    Seat actor() const { return actor_; }
    int stoneCount() const { return stoneCount_; }
    /// As many as stand.
    const FourStones& stones() const { return stones_; }
    /// How far from the centre the stone that is due may go. Nothing if anywhere, or if no stone is due.
    std::optional<int> reach() const;
    bool takesOffers() const { return step_ == Step::Offer || step_ == Step::SwapOrOffer; }
    /// How many there will be; 0 until that is declared.
    int offerCount() const { return offerCount_; }
    int mostDeclared() const { return rule_ == OpeningRule::Soosorv ? 8 : kMostOffers; }
    const std::vector<Point>& offers() const { return offers_; }

    /// For a stone or a choice. It does not know which points are taken, or off the board.
    std::optional<Reason> objection(const Move& move) const;
    /// The choices first.
    std::vector<Move> legalMoves(const std::vector<Point>& emptyPoints) const;
    /// Requires a stone or a choice with no objection.
    void play(const Move& move);

    bool operator==(const Opening&) const = default;

private:
    bool takesSwap() const { return step_ == Step::Swap || step_ == Step::SwapOrAdd || step_ == Step::SwapOrOffer; }
    std::optional<Reason> objectionToStone(Point point) const;
    std::optional<Reason> objectionToOffer(Point point) const;
    Step stepAfterStone() const;
    Step stepAfterSwap() const;

    OpeningRule rule_;
    Step step_;
    bool swapped_ = false;
    Seat actor_ = 0;
    int stoneCount_ = 0;
    int offerCount_ = rule_ == OpeningRule::Rif ? 2 : (rule_ == OpeningRule::Taraguchi ? kMostOffers : 0);
    FourStones stones_{};
    std::vector<Point> offers_;
};

} // namespace zhanqi::gomoku
