#include "core/sanguo/player/greedy_player.h"

#include "core/sanguo/state.h"
#include "core/sanguo/territory.h"
#include "core/search/greedy_choice.h"

namespace zhanqi::sanguo {
namespace {

constexpr std::array<int, kRankCount> kPoints{10, 12, 14, 16, 19, 22, 26, 30, 18, 16, 14, 500};
/// Trades are in hundredths of a point: whole numbers give the same play on every machine.
constexpr int kScale = 100;

/// What a move achieves, most important first.
struct Merit {
    bool takesState = false;
    bool keepsState = false;
    int trade = 0;
    bool keepsBestPiece = false;
    int advance = 0;
    auto operator<=>(const Merit&) const = default;
};

class Appraiser {
public:
    explicit Appraiser(const Observation& observation)
        : seat_(observation.seat), state_(modeOf(observation.options), observation.snapshot), field_(state_.field()) {
        for (PieceId piece = firstPieceOf(seat_); piece < firstPieceOf(seat_ + 1); ++piece) {
            const Point point = field_.point(piece);
            if (point != kNoPoint && field_.rank(piece) != TheState && !field_.isHome(seat_, point) &&
                (best_ == kNoPiece || kPoints[field_.rank(piece)] > kPoints[field_.rank(best_)])) {
                best_ = piece;
            }
        }
    }

    Merit appraise(Step step) const {
        Merit merit;
        Field after = field_;
        PieceSet fallen;
        if (!field_.isTarget(seat_, step.to)) {
            after.shift(step);
            fallen = after.surroundedBy(step);
        } else if (field_.rank(field_.occupant(step.to)) != TheState || state_.clashOf(step) == Clash::AttackerWins) {
            merit.trade = expectedTrade(field_, step);
            merit.takesState = field_.rank(field_.occupant(step.to)) == TheState;
            after.move(field_.occupant(step.to), kNoPoint);
            after.shift(step);
        }
        for (PieceId piece = 0; fallen.any() && piece < kPieceCount; ++piece) {
            if (fallen[piece]) {
                merit.trade += kScale * kPoints[field_.rank(piece) == Unknown ? Colonel : field_.rank(piece)];
                merit.takesState = merit.takesState || field_.rank(piece) == TheState;
                after.move(piece, kNoPoint);
            }
        }
        merit.keepsState = !isStateInDanger(after);
        merit.keepsBestPiece = best_ == kNoPiece ||
                               !isAttacked(after, best_, [&](Step attack) { return expectedTrade(after, attack) > 0; });
        merit.advance = field_.mode().mobile          ? -wayHome(after)
                        : field_.mode().isByNearest() ? Territory(after).sizes()[seat_]
                                                      : freeLandAt(step);
        return merit;
    }

private:
    /// A hidden piece is any of an army's but the State.
    static int weight(Rank seen, Rank rank) {
        if (seen != Unknown) {
            return seen == rank ? 1 : 0;
        }
        return rank == TheState ? 0 : kCopies[rank];
    }

    static int expectedTrade(const Field& field, Step attack) {
        const bool fromAfar = distance(attack.from, attack.to) > 1;
        const Rank seen = field.rank(field.occupant(attack.from));
        int total = 0;
        int cases = 0;
        for (const Rank attacker : kRanks) {
            const int attackers = seen == Unknown && fromAfar && !slides(attacker) ? 0 : weight(seen, attacker);
            for (int defender = 0; defender < kRankCount && attackers > 0; ++defender) {
                const int count = attackers * weight(field.rank(field.occupant(attack.to)), kRanks[defender]);
                const Clash result =
                    field.isShot(attack) ? Clash::AttackerWins : clash(attacker, kRanks[defender], field.mode().hidden);
                const bool fells = fellsDefender(result);
                const bool falls = result == Clash::DefenderWins || result == Clash::BothFall;
                total += count * ((fells ? kPoints[defender] : 0) - (falls ? kPoints[attacker] : 0));
                cases += count;
            }
        }
        return kScale * total / cases;
    }

    template <class Counts> bool isAttacked(const Field& field, PieceId piece, Counts counts) const {
        const Point point = field.point(piece);
        return std::ranges::any_of(kDirections, [&](int direction) {
            Point from = field.firstObstacle(point, direction);
            const PieceId first = field.occupant(from);
            if (first < 0 || !field.isTarget(seatOf(first), point)) {
                return false;
            }
            const Seat enemy = seatOf(first);
            const bool reaches =
                field.rank(first) != TheState && (from == point + direction || !isPerson(field.rank(first)));
            if (reaches && field.mayAttackFrom(enemy, from) && counts(Step(from, point))) {
                return true;
            }
            from += direction;
            const PieceId second = field.occupant(from);
            return !field.mode().hidden && isCarrier(field.rank(first)) && second >= 0 && seatOf(second) == enemy &&
                   isPerson(field.rank(second)) && field.mayAttackFrom(enemy, from) && counts(Step(from, point));
        });
    }

    bool isStateInDanger(const Field& field) const {
        const Point point = field.point(stateOf(seat_));
        return (isInPlain(point) && field.groupAt(point).liberties == 1) ||
               isAttacked(field, stateOf(seat_), [&](Step attack) {
                   return state_.realm(seatOf(field.occupant(attack.from))).checks[seat_] &&
                          expectedTrade(field, attack) > 0;
               });
    }

    int freeLandAt(Step step) const {
        const int reach = reachOf(field_.rank(field_.occupant(step.from)), field_.mode());
        return (Land::around(step.to, reach) & state_.claims().unclaimed()).size();
    }

    /// Steps from each piece to the back of the pass, and one more for each that is not yet in it.
    int wayHome(const Field& field) const {
        int steps = 0;
        for (PieceId piece = firstPieceOf(seat_); piece < firstPieceOf(seat_ + 1); ++piece) {
            if (const Point point = field.point(piece); point != kNoPoint) {
                steps += distance(point, placesOf(seat_, false)[kStatePlace]) + (field.isHome(seat_, point) ? 0 : 1);
            }
        }
        return steps;
    }

    Seat seat_;
    State state_;
    const Field& field_;
    PieceId best_ = kNoPiece;
};

} // namespace

Decision GreedyPlayer::choose(const Observation& observation, const SearchLimits& limits,
                              const std::stop_token& /*stop*/) const {
    const Appraiser appraiser(observation);
    return greedyChoice(observation, limits, [&](const Move& move) { return appraiser.appraise(Step(move)); });
}

} // namespace zhanqi::sanguo
