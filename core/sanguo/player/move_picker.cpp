#include "core/sanguo/player/move_picker.h"

#include "core/sanguo/player/evaluation.h"
#include "core/sanguo/player/way_home.h"
#include "core/sanguo/territory.h"

#include <tuple>

namespace zhanqi::sanguo {
namespace {

constexpr int kAttackFirst = 100'000;
constexpr int kCheckBonus = 1500;
constexpr int kParry = 6000;
constexpr int kPointOfTerritory = 60;
constexpr int kPointOfClaim = 100;
constexpr int kMoveHome = 200;
constexpr int kComingHome = 300;
constexpr int kStepHome = 4;
/// Further from home than this, a person does better to wait for a carrier.
constexpr int kFarToWalk = 3;
/// A list has no more moves of one piece than this, or than its share if so many pieces fill it.
constexpr std::size_t kMostForOnePiece = 3;
constexpr std::size_t kFewestPieces = 8;

/// No two moves are level, so that every library sorts them alike.
bool isMorePromising(const ScoredMove& a, const ScoredMove& b) {
    return std::tie(a.orderScore, a.step.to, a.step.from, a.step.carrier) >
           std::tie(b.orderScore, b.step.to, b.step.from, b.step.carrier);
}

/// What each point offers the seat in one position, worked out as it is asked for.
class QuietMoveScorer {
public:
    QuietMoveScorer(const State& state, Seat seat, std::vector<Step>& buffer) : field_(state.field()), seat_(seat) {
        if (field_.mode().isByNearest()) {
            gains_.emplace(field_, seat);
        } else if (!field_.mode().mobile) {
            claimable_ = state.claims().unclaimed();
        } else if (!field_.mode().hidden) {
            bool hasCarrier = false;
            for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
                const Point point = field_.point(piece);
                riders_ += waits(piece) ? 1 : 0;
                hasCarrier |= point != kNoPoint && isCarrier(field_.rank(piece)) && !field_.isHome(seat, point);
            }
            riders_ = hasCarrier ? riders_ : 0;
        }
        for (Seat rival = 0; rival < kSeatCount; ++rival) {
            if (rival != seat && state.isActive(rival)) {
                buffer.clear();
                state.addAttacks(rival, buffer);
                for (const Step attack : buffer) {
                    noteThreat(state, attack);
                }
            }
        }
    }

    int orderScore(Step step) {
        const PieceId piece = field_.occupant(step.from);
        int orderScore = escapes_[piece] + parries_[step.to] + progress(step);
        if (step.carrier != kNoPoint) {
            orderScore += escapes_[field_.occupant(step.carrier)] + parries_[step.carrierTo()];
        }
        return orderScore + (isPerson(field_.rank(piece)) ? threatBonus(step) : 0);
    }

private:
    void noteThreat(const State& state, Step attack) {
        const PieceId piece = field_.occupant(attack.to);
        if (seatOf(piece) != seat_ || state.clashOf(attack) != Clash::AttackerWins) {
            return;
        }
        const bool fatal = field_.rank(piece) == TheState;
        escapes_[piece] = fatal ? kParry : worthOf(field_.rank(piece), field_.mode()) / 2;
        const int direction = directionBetween(attack.from, attack.to);
        for (Point point = attack.from + direction; fatal && point != attack.to; point += direction) {
            parries_[point] = kParry;
        }
    }

    int progress(Step step) {
        if (gains_) {
            return kPointOfTerritory * gains_->of(step);
        }
        if (!field_.mode().mobile) {
            const int reach = reachOf(field_.rank(field_.occupant(step.from)), field_.mode());
            return kPointOfClaim * (Land::around(step.to, reach) & claimable_).size();
        }
        return homewardProgress(step);
    }

    int homewardProgress(Step step) const {
        const Rank rank = field_.rank(field_.occupant(step.from));
        if (field_.isHome(seat_, step.from)) {
            const bool makesRoom = hexOf(step.from).ring() == kFieldRing + 1 && hexOf(step.to).ring() > kFieldRing + 1;
            return makesRoom ? kMoveHome / 2 : -kMoveHome;
        }
        if (isCarrier(rank) && riders_ > 0) {
            return fetchBonus(step);
        }
        const bool rides = step.carrier != kNoPoint;
        const int before = movesHome(seat_, step.from, rides || slides(rank));
        const int after = movesHome(seat_, step.to, rides || slides(rank));
        int bonus = kMoveHome * (before - after) + (after == 0 ? kComingHome : 0);
        if (rides) {
            // A carrier that is home cannot go back for anyone.
            bonus += riders_ > 1 && field_.isHome(seat_, step.carrierTo()) ? -2 * kComingHome : 0;
        } else if (!slides(rank) && riders_ > 0 && before > kFarToWalk) {
            bonus = 0;
        }
        // Of moves that are as far from home, the one that has come furthest.
        return bonus + kStepHome * (movesHome(seat_, step.from, false) - movesHome(seat_, step.to, false)) +
               (slides(rank) && after == 0 ? kStepHome * hexOf(step.to).ring() : 0);
    }

    /// For a carrier that someone still waits for.
    int fetchBonus(Step step) const {
        const auto hasRider = [&](Point point) {
            return std::ranges::any_of(kDirections,
                                       [&](int direction) { return waits(field_.occupant(point + direction)); });
        };
        if (field_.isHome(seat_, step.to)) {
            return 0;
        }
        return hasRider(step.to) ? (hasRider(step.from) ? kMoveHome / 2 : 3 * kMoveHome / 2) +
                                       (movesHome(seat_, step.to, true) == 1 ? kMoveHome / 4 : 0)
                                 : 0;
    }

    bool waits(PieceId piece) const {
        return piece >= 0 && seatOf(piece) == seat_ && !slides(field_.rank(piece)) && field_.point(piece) != kNoPoint &&
               !field_.isHome(seat_, field_.point(piece));
    }

    /// What a person would threaten from there, at first hand or by a shot over the carrier that brought it.
    int threatBonus(Step step) const {
        int total = 0;
        const auto aimAt = [&](Point point, bool shot) {
            if (field_.isTarget(seat_, point)) {
                const Rank rank = field_.rank(field_.occupant(point));
                const bool wins = shot || clash(field_.rank(field_.occupant(step.from)), rank, field_.mode().hidden) ==
                                              Clash::AttackerWins;
                total += rank == TheState ? kCheckBonus : (wins ? worthOf(rank, field_.mode()) / 4 : 0);
            }
        };
        if (!field_.mayAttackFrom(seat_, step.to)) {
            return 0;
        }
        for (const int direction : kDirections) {
            aimAt(step.to + direction, false);
        }
        if (step.carrier != kNoPoint) {
            aimAt(field_.firstObstacle(step.carrierTo(), step.carrier - step.from), true);
        }
        return total;
    }

    const Field& field_;
    Seat seat_;
    std::optional<TerritoryGains> gains_;
    Land claimable_;
    /// In open mobile play, while it has a carrier out: those who could ride it.
    int riders_ = 0;
    std::array<int, kPieceCount> escapes_{};
    std::array<std::int16_t, kCellCount> parries_{};
};

} // namespace

void MovePicker::listAttacks(const State& state, Seat victim, std::vector<ScoredMove>& moves) {
    const Field& field = state.field();
    moves.clear();
    steps_.clear();
    state.addAttacks(state.turn(), steps_);
    for (const Step step : steps_) {
        const PieceId defender = field.occupant(step.to);
        const Clash result = state.clashOf(step);
        if ((victim != kNoSeat && seatOf(defender) != victim) ||
            (result != Clash::AttackerWins && result != Clash::BothFall)) {
            continue;
        }
        const int prize = field.rank(defender) == TheState
                              ? kWon
                              : worthOf(field.rank(defender), field.mode()) + kPointOfClaim * landWonBy(state, step);
        const int price = worthOf(field.rank(field.occupant(step.from)), field.mode());
        moves.push_back({step, kAttackFirst + prize - (result == Clash::BothFall ? price : price / 8)});
    }
    std::ranges::sort(moves, isMorePromising);
}

bool MovePicker::isQuietMove(const State& state, Step step) {
    const PieceId piece = step.from == kNoPoint ? kNoPiece : state.field().occupant(step.from);
    steps_.clear();
    if (piece >= 0 && seatOf(piece) == state.turn()) {
        state.field().addQuietSteps(piece, steps_);
    }
    return std::ranges::count(steps_, step) > 0;
}

void MovePicker::listQuiet(const State& state, std::size_t width, std::vector<ScoredMove>& moves) {
    const Seat seat = state.turn();
    QuietMoveScorer scorer(state, seat, steps_);
    moves.clear();
    const auto keepBest = [&moves](std::size_t from, std::size_t count) {
        const auto first = moves.begin() + static_cast<std::ptrdiff_t>(from);
        const auto kept = first + static_cast<std::ptrdiff_t>(std::min(count, moves.size() - from));
        std::partial_sort(first, kept, moves.end(), isMorePromising);
        moves.erase(kept, moves.end());
    };
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        steps_.clear();
        state.field().addQuietSteps(piece, steps_);
        const std::size_t before = moves.size();
        for (const Step step : steps_) {
            moves.push_back({step, scorer.orderScore(step)});
        }
        keepBest(before, std::max(kMostForOnePiece, width / kFewestPieces));
    }
    keepBest(0, width);
}

} // namespace zhanqi::sanguo
