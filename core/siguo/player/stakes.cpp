#include "core/siguo/player/stakes.h"

#include <algorithm>
#include <cmath>

namespace zhanqi::siguo {
namespace {

constexpr float kFlagWorth = 650;
constexpr float kLastFlagWorth = 1200;
constexpr float kCuriosity = 2.5F;
constexpr float kImpatience = 60;
constexpr int kPatientMoves = 16;
constexpr float kShieldBounty = 72;
constexpr float kIntruderBounty = 66;
constexpr float kDoorDuty = 5.5F;
constexpr float kAlarmDuty = 1.4F;
constexpr float kFadePerMove = 0.68F;
constexpr float kFadePerCell = 0.76F;
constexpr float kShieldFade = 0.6F;
constexpr int kFar = 12;

/// Moves from each point to `goal` on an empty board.
std::array<int, kPointCount> movesTo(Point goal, Rules rules) {
    const Field emptyBoard(rules, true);
    std::array<int, kPointCount> moves{};
    moves.fill(kFar);
    moves[goal] = 0;
    std::vector<Point> queue{goal};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Point from = queue[head];
        emptyBoard.forEachReach(from, false, [&](Point to) {
            if (moves[to] == kFar) {
                moves[to] = moves[from] + 1;
                queue.push_back(to);
            }
        });
    }
    return moves;
}

int gridDistance(Point a, Point b) {
    const Cell from = Board::get().cell(a);
    const Cell to = Board::get().cell(b);
    return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

} // namespace

Stakes::Stakes(const State& state, const Beliefs& beliefs, Seat seat)
    : field_(state.field()), beliefs_(beliefs), state_(state), seat_(seat) {
    std::array<float, 2> worth{};
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (field_.point(piece) != kNoPoint) {
            worth[isEnemy(piece) ? 1 : 0] += expectedWorth(beliefs_[piece]);
        }
    }
    const float lead = std::clamp(2 * worth[0] / (worth[1] + 1) - 1, 0.0F, 2.0F);
    const auto quiet = static_cast<float>(std::max(0, kQuietMovesToDraw - state.movesToDraw() - kPatientMoves));
    eagerness_ = kCuriosity + kImpatience * lead * quiet / kQuietMovesToDraw;

    for (Seat owner = 0; owner < kSeatCount; ++owner) {
        for (const Point headquarters : headquartersOf(owner)) {
            const PieceId piece = field_.occupant(headquarters);
            if (piece != kNoPiece && beliefs_[piece][Flag] > 0) {
                weighFlag(owner, headquarters, beliefs_[piece][Flag]);
            }
        }
    }
}

void Stakes::weighFlag(Seat owner, Point headquarters, float chance) {
    const bool friendly = !field_.areEnemies(seat_, owner);
    const auto moves = movesTo(headquarters, field_.rules());
    float alarm = 0;
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const Point point = field_.point(piece);
        if (point == kNoPoint || point == headquarters || !isEnemy(piece)) {
            continue;
        }
        const auto cells = static_cast<float>(gridDistance(point, headquarters));
        if (friendly && field_.isFree(piece)) {
            const float nearness =
                std::pow(kFadePerMove, static_cast<float>(moves[point] - 1)) * std::pow(kFadePerCell, cells - 1);
            bounty_[piece] += chance * kIntruderBounty * nearness;
            alarm = std::max(alarm, nearness);
        } else if (!friendly && Board::get().terrain(point) != Terrain::Headquarters) {
            bounty_[piece] += chance * kShieldBounty * std::pow(kShieldFade, cells - 1);
        }
    }
    if (owner == seat_) {
        for (const Point door : Board::get().neighbours(headquarters)) {
            guardDuty_[door] = kDoorDuty * (1 + kAlarmDuty * alarm) * (rowOf(door) == kAreaRows - 1 ? 0.5F : 1);
        }
    }
}

float Stakes::flagWorth(Seat owner) const {
    const Seat opposite = (owner + 2) % kSeatCount;
    return !field_.areEnemies(owner, opposite) && state_.isPlaying(opposite) ? kFlagWorth : kLastFlagWorth;
}

Prospect Stakes::attack(Rank rank, PieceId enemy) const {
    // A winner that enters a headquarters never moves again, which is as bad as falling.
    const bool trap = Board::get().terrain(field_.point(enemy)) == Terrain::Headquarters;
    Prospect prospect{.gain = eagerness_};
    for (const Rank defender : kRanks) {
        const float chance = beliefs_[enemy][defender];
        const Clash result = clash(field_.rules(), rank, defender);
        const float worth = defender == Flag ? flagWorth(seatOf(enemy)) : kWorth[defender];
        const float prize = (trap && defender != Flag ? 0 : worth) + bounty_[enemy];
        prospect.gain += chance * ((result == Clash::DefenderWins ? 0 : prize) -
                                   (result == Clash::AttackerWins && !trap ? 0 : kWorth[rank]));
        prospect.attackerWins += result == Clash::AttackerWins ? chance : 0;
        prospect.bothFall += result == Clash::BothFall ? chance : 0;
    }
    return prospect;
}

float Stakes::threat(PieceId enemy, PieceId friendly) const {
    float cost = 0;
    for (const Rank attacker : kRanks) {
        if (!isMobile(attacker) || beliefs_[enemy][attacker] == 0) {
            continue;
        }
        float loss = 0;
        for (const Rank defender : kRanks) {
            const Clash result = clash(field_.rules(), attacker, defender);
            const float worth = defender == Flag ? flagWorth(seatOf(friendly)) : kWorth[defender];
            loss += beliefs_[friendly][defender] * ((result == Clash::DefenderWins ? 0 : worth) -
                                                    (result == Clash::AttackerWins ? 0 : kWorth[attacker]));
        }
        // An enemy knows its own rank, and seldom makes the attacks that would pay us.
        cost += beliefs_[enemy][attacker] * (loss > 0 ? loss : loss / 4);
    }
    return std::max(0.0F, cost);
}

} // namespace zhanqi::siguo
