#include "core/siguo/player/greedy_player.h"

#include "core/search/greedy_choice.h"
#include "core/siguo/siguo_formations.h"
#include "core/siguo/state.h"

namespace zhanqi::siguo {
namespace {

constexpr std::array<int, kRankCount> kPoints{15, 8, 12, 18, 26, 38, 55, 80, 110, 20, 45, 500};
/// Trades are in hundredths of a point: whole numbers give the same play on every machine.
constexpr int kScale = 100;

/// What a move achieves, most important first.
struct Merit {
    bool takesFlag = false;
    bool keepsFlag = false;
    int trade = 0;
    bool keepsBestPiece = false;
    int advance = 0;
    auto operator<=>(const Merit&) const = default;
};

class Appraiser {
public:
    explicit Appraiser(const Observation& observation)
        : snapshot_(observation.snapshot), seat_(observation.seat),
          field_(State(rulesNamed(observation.options.rules()), snapshot_).field()) {
        for (PieceId piece = seat_ * kArmySize; piece < (seat_ + 1) * kArmySize; ++piece) {
            if (field_.rank(piece) == Flag) {
                flag_ = piece;
            } else if (field_.isFree(piece) &&
                       (best_ == kNoPiece || kPoints[field_.rank(piece)] > kPoints[field_.rank(best_)])) {
                best_ = piece;
            }
        }
        measureDistances();
    }

    Merit appraise(const Move& move) const {
        const PieceId piece = field_.occupant(move.from);
        const PieceId defender = field_.occupant(move.to);
        Merit merit;
        Field after = field_;
        if (defender != kNoPiece) {
            merit.takesFlag = field_.rank(defender) == Flag;
            merit.trade = expectedTrade(piece, defender);
            after.remove(defender);
        }
        after.move(piece, move.to);
        merit.keepsFlag = !isInDanger(flag_, after);
        merit.keepsBestPiece = !isInDanger(best_, after);
        merit.advance = distances_[move.from] - distances_[move.to];
        return merit;
    }

private:
    /// How many pieces of that rank the piece could be, going by where it started and whether it has left there.
    int weight(PieceId piece, Rank rank) const {
        const SeenPiece& seen = snapshot_.pieces[piece];
        if (seen.kind != kHiddenKind) {
            return rankOf(seen.kind) == rank ? 1 : 0;
        }
        return setUpObjection(rank, seen.origin) || (seen.point != seen.origin && !isMobile(rank)) ? 0 : kCopies[rank];
    }

    int expectedTrade(PieceId attacker, PieceId defender) const {
        int total = 0;
        int cases = 0;
        for (const Rank attacking : kRanks) {
            const int attackers = isMobile(attacking) ? weight(attacker, attacking) : 0;
            for (const Rank defending : kRanks) {
                const int count = attackers == 0 ? 0 : attackers * weight(defender, defending);
                const Clash result = clash(field_.rules(), attacking, defending);
                total += count * ((result == Clash::DefenderWins ? 0 : kPoints[defending]) -
                                  (result == Clash::AttackerWins ? 0 : kPoints[attacking]));
                cases += count;
            }
        }
        return cases == 0 ? 0 : kScale * total / cases;
    }

    bool isInDanger(PieceId piece, const Field& field) const {
        bool danger = false;
        if (Board::get().terrain(field.point(piece)) != Terrain::Camp) {
            field.forEachReach(field.point(piece), false, [&](Point point) {
                const PieceId other = field.occupant(point);
                danger = danger || (other != kNoPiece && field.areEnemies(seat_, seatOf(other)) &&
                                    field.isFree(other) && expectedTrade(other, piece) > 0);
            });
        }
        return danger;
    }

    /// Links from each point to the nearest headquarters that its enemy owner still holds.
    void measureDistances() {
        distances_.fill(kPointCount);
        std::vector<Point> queue;
        for (Seat enemy = 0; enemy < kSeatCount; ++enemy) {
            for (const Point headquarters : headquartersOf(enemy)) {
                const PieceId holder = field_.occupant(headquarters);
                if (field_.areEnemies(seat_, enemy) && holder != kNoPiece && weight(holder, Flag) > 0) {
                    distances_[headquarters] = 0;
                    queue.push_back(headquarters);
                }
            }
        }
        for (std::size_t head = 0; head < queue.size(); ++head) {
            for (const Point next : Board::get().neighbours(queue[head])) {
                if (distances_[next] == kPointCount) {
                    distances_[next] = distances_[queue[head]] + 1;
                    queue.push_back(next);
                }
            }
        }
    }

    const Snapshot& snapshot_;
    Seat seat_;
    Field field_;
    PieceId flag_ = kNoPiece;
    PieceId best_ = kNoPiece;
    std::array<int, kPointCount> distances_{};
};

} // namespace

Decision GreedyPlayer::choose(const Observation& observation, const SearchLimits& limits,
                              const std::stop_token& /*stop*/) const {
    const Appraiser appraiser(observation);
    return greedyChoice(observation, limits, [&](const Move& move) { return appraiser.appraise(move); });
}

} // namespace zhanqi::siguo
