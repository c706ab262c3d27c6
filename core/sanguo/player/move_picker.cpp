#include "core/sanguo/player/move_picker.h"

#include "core/sanguo/player/evaluation.h"
#include "core/sanguo/territory.h"

#include <tuple>

namespace zhanqi::sanguo {
namespace {

constexpr int kAttackFirst = 100'000;
constexpr int kCheckBonus = 1500;
constexpr int kParry = 6000;
constexpr int kPointOfTerritory = 60;
constexpr int kStepHome = 30;
constexpr std::size_t kMostForOnePiece = 3;

/// What each point offers the seat in one position, worked out as it is asked for.
class QuietMoveScorer {
public:
    QuietMoveScorer(const State& state, Seat seat, std::vector<Step>& buffer) : field_(state.field()), seat_(seat) {
        gains_.fill(-1);
        if (!field_.mode().mobile) {
            territory_.emplace(field_);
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
        if (!territory_) {
            const Point home = placesOf(seat_, false)[kStatePlace];
            const int steps = distance(step.from, home) - distance(step.to, home);
            return kStepHome * steps / (slides(field_.rank(field_.occupant(step.from))) ? 4 : 1);
        }
        if (gains_[step.to] < 0) {
            gains_[step.to] = static_cast<std::int16_t>(territory_->gain(seat_, step.to));
        }
        return kPointOfTerritory * gains_[step.to];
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
    std::optional<Territory> territory_;
    std::array<int, kPieceCount> escapes_{};
    std::array<std::int16_t, kCellCount> parries_{};
    std::array<std::int16_t, kCellCount> gains_;
};

} // namespace

void MovePicker::addAttacks(const State& state, Seat seat, Seat victim, std::vector<ScoredMove>& moves) {
    const Field& field = state.field();
    steps_.clear();
    state.addAttacks(seat, steps_);
    for (const Step step : steps_) {
        const PieceId defender = field.occupant(step.to);
        const Clash result = state.clashOf(step);
        if ((victim != kNoSeat && seatOf(defender) != victim) ||
            (result != Clash::AttackerWins && result != Clash::BothFall)) {
            continue;
        }
        const int prize = field.rank(defender) == TheState ? kWon : worthOf(field.rank(defender), field.mode());
        const int price = worthOf(field.rank(field.occupant(step.from)), field.mode());
        moves.push_back({seat, step, kAttackFirst + prize - (result == Clash::BothFall ? price : price / 8)});
    }
}

void MovePicker::addQuiet(const State& state, Seat seat, std::size_t width, std::vector<ScoredMove>& moves) {
    QuietMoveScorer scorer(state, seat, steps_);
    quiet_.clear();
    const auto keepBest = [this](std::size_t from, std::size_t count) {
        const auto first = quiet_.begin() + static_cast<std::ptrdiff_t>(from);
        const auto kept = first + static_cast<std::ptrdiff_t>(std::min(count, quiet_.size() - from));
        std::partial_sort(first, kept, quiet_.end(), [](const ScoredMove& a, const ScoredMove& b) {
            return std::tie(a.orderScore, a.step.to, a.step.from, a.step.carrier) >
                   std::tie(b.orderScore, b.step.to, b.step.from, b.step.carrier);
        });
        quiet_.erase(kept, quiet_.end());
    };
    for (PieceId piece = firstPieceOf(seat); piece < firstPieceOf(seat + 1); ++piece) {
        steps_.clear();
        state.field().addQuietSteps(piece, steps_);
        const std::size_t before = quiet_.size();
        for (const Step step : steps_) {
            quiet_.push_back({seat, step, scorer.orderScore(step)});
        }
        keepBest(before, kMostForOnePiece);
    }
    keepBest(0, width);
    moves.insert(moves.end(), quiet_.begin(), quiet_.end());
}

} // namespace zhanqi::sanguo
