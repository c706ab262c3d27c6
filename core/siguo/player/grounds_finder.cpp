#include "core/siguo/player/grounds_finder.h"

#include "core/siguo/player/material.h"
#include "core/siguo/player/motives.h"

namespace zhanqi::siguo {
namespace {

constexpr int kLongestRun = 3;
/// A danger that is less likely than this is not worth a word.
constexpr float kLeastDanger = 0.15F;
constexpr float kLeastBomb = 0.07F;
/// So many more moves make a piece free.
constexpr int kLeastOpening = 3;

/// Reads facts off one position, with the mover's beliefs in place of the hidden ranks.
class PositionFacts {
public:
    PositionFacts(const BeliefState& belief, const Field& field, PieceId mover)
        : belief_(belief), field_(field), mover_(mover), rank_(field.rank(mover)) {}

    KnownPiece known(PieceId piece) const {
        return {seatOf(piece), field_.point(piece), soleRank(belief_.knowledge[piece]), piece};
    }

    BattleOdds oddsAgainst(PieceId enemy) const {
        BattleOdds odds{.enemy = known(enemy),
                        .equal = chance(enemy, rank_),
                        .mine = chance(enemy, Mine),
                        .bomb = chance(enemy, Bomb),
                        .flag = chance(enemy, Flag)};
        for (const Rank rank : kRanks) {
            const Clash result = clash(field_.rules(), rank_, rank);
            odds.win += result == Clash::AttackerWins ? chance(enemy, rank) : 0;
            odds.trade += result == Clash::BothFall ? chance(enemy, rank) : 0;
            odds.higher += rank > rank_ && rank <= Marshal ? chance(enemy, rank) : 0;
            odds.officer += rank >= MajorGeneral && rank <= Marshal ? chance(enemy, rank) : 0;
            odds.gain += chance(enemy, rank) * tradeOf(field_.rules(), rank_, rank);
            odds.threat +=
                isMobile(rank) ? chance(enemy, rank) * std::max(0.0F, tradeOf(field_.rules(), rank, rank_)) : 0;
        }
        for (const Fight& fight : belief_.history.fights()) {
            const bool attacked = fight.attacker == enemy;
            const KnownPiece other = known(attacked ? fight.defender : fight.attacker);
            if ((attacked || fight.defender == enemy) && other.rank <= Marshal &&
                (odds.beatenOn == 0 || other.rank > odds.beaten.rank)) {
                odds.beaten = other;
                odds.beatenOn = fight.ply;
            }
        }
        return odds;
    }

    std::optional<BattleOdds> danger() const {
        return worstAttacker(kLeastDanger, [](const BattleOdds& odds) { return odds.higher + odds.bomb; });
    }

    std::optional<BattleOdds> bomb() const {
        return worstAttacker(kLeastBomb, [](const BattleOdds& odds) { return odds.bomb; });
    }

    /// The best officer of its side on whose point it could take revenge.
    std::optional<KnownPiece> backed() const {
        std::optional<KnownPiece> best;
        if (rank_ == Bomb && field_.isFree(mover_)) {
            field_.forEachReach(field_.point(mover_), false, [&](Point to) {
                const PieceId piece = field_.occupant(to);
                if (piece != kNoPiece && !isEnemy(piece) && Board::get().terrain(to) == Terrain::Post &&
                    known(piece).rank > (best ? best->rank : Colonel) && known(piece).rank <= MajorGeneral) {
                    best = known(piece);
                }
            });
        }
        return best;
    }

    std::optional<BattleOdds> bestAttack() const {
        std::optional<BattleOdds> best;
        float greatest = 0;
        for (PieceId enemy = 0; enemy < kPieceCount && field_.isFree(mover_); ++enemy) {
            if (!isEnemy(enemy) || stopsTo(mover_, field_.point(enemy), 1).empty()) {
                continue;
            }
            if (const BattleOdds odds = oddsAgainst(enemy); odds.gain > greatest) {
                greatest = odds.gain;
                best = odds;
            }
        }
        return best;
    }

    std::optional<FlagRun> threat() const {
        std::optional<FlagRun> nearest;
        for (PieceId flag = 0; flag < kPieceCount; ++flag) {
            if (isEnemy(flag) || known(flag).rank != Flag || field_.point(flag) == kNoPoint) {
                continue;
            }
            for (PieceId enemy = 0; enemy < kPieceCount; ++enemy) {
                if (isMobileEnemy(enemy)) {
                    keepNearer(nearest, enemy, flag);
                }
            }
        }
        return nearest;
    }

    std::optional<FlagRun> approach() const {
        std::optional<FlagRun> nearest;
        for (PieceId flag = 0; flag < kPieceCount && field_.isFree(mover_); ++flag) {
            if (isEnemy(flag) && chance(flag, Flag) >= 0.5F) {
                keepNearer(nearest, mover_, flag);
            }
        }
        return nearest;
    }

private:
    std::optional<BattleOdds> worstAttacker(float least, float (*risk)(const BattleOdds&)) const {
        const Point point = field_.point(mover_);
        if (point == kNoPoint || Board::get().terrain(point) == Terrain::Camp) {
            return std::nullopt;
        }
        std::optional<BattleOdds> worst;
        for (PieceId enemy = 0; enemy < kPieceCount; ++enemy) {
            if (!isMobileEnemy(enemy) || stopsTo(enemy, point, 1).empty()) {
                continue;
            }
            BattleOdds odds = oddsAgainst(enemy);
            // A Bomb is welcome to a piece that is worth less.
            odds.bomb = kWorth[rank_] > kWorth[Bomb] ? odds.bomb : 0;
            if (risk(odds) > (worst ? risk(*worst) : least)) {
                worst = odds;
            }
        }
        return worst;
    }

    float chance(PieceId piece, Rank rank) const {
        const Rank certain = soleRank(belief_.knowledge[piece]);
        return certain == Unknown ? belief_.beliefs[piece][rank] : static_cast<float>(rank == certain);
    }

    bool isEnemy(PieceId piece) const {
        return field_.point(piece) != kNoPoint && field_.areEnemies(seatOf(mover_), seatOf(piece));
    }

    bool isMobileEnemy(PieceId piece) const {
        return isEnemy(piece) && field_.isFree(piece) && chance(piece, Mine) < 0.5F;
    }

    bool isLikelyToBeat(PieceId attacker, PieceId defender) const {
        float wins = 0;
        for (const Rank own : kRanks) {
            for (const Rank other : kRanks) {
                const bool beats = isMobile(own) && clash(field_.rules(), own, other) == Clash::AttackerWins;
                wins += beats ? chance(attacker, own) * chance(defender, other) : 0;
            }
        }
        return wins > 0.5F;
    }

    /// Whether the piece can end a move there and go on.
    bool canPass(PieceId piece, Point point) const {
        return Board::get().terrain(point) != Terrain::Headquarters &&
               (field_.isEmpty(point) || isLikelyToBeat(piece, field_.occupant(point)));
    }

    /// Where each move ends on a shortest way there. Empty if it takes more than `most`.
    std::vector<Point> stopsTo(PieceId piece, Point goal, int most) const {
        std::array<Point, kPointCount> previous;
        previous.fill(kNoPoint);
        std::vector<Point> reached{field_.point(piece)};
        for (int moves = 1; moves <= most && previous[goal] == kNoPoint; ++moves) {
            for (const Point from : std::exchange(reached, {})) {
                field_.forEachReach(from, known(piece).rank == Engineer, [&](Point to) {
                    if (previous[to] == kNoPoint && field_.canLand(seatOf(piece), to)) {
                        previous[to] = from;
                        reached.push_back(to);
                    }
                });
            }
            std::erase_if(reached, [&](Point point) { return !canPass(piece, point); });
        }
        std::vector<Point> stops;
        for (Point stop = goal; previous[stop] != kNoPoint; stop = previous[stop]) {
            stops.insert(stops.begin(), stop);
        }
        return stops;
    }

    void keepNearer(std::optional<FlagRun>& nearest, PieceId runner, PieceId flag) const {
        const std::vector<Point> stops =
            stopsTo(runner, field_.point(flag), nearest ? nearest->moves - 1 : kLongestRun);
        if (!stops.empty()) {
            nearest = FlagRun{known(runner), seatOf(flag), static_cast<int>(stops.size()), stops};
        }
    }

    const BeliefState& belief_;
    const Field& field_;
    PieceId mover_;
    Rank rank_;
};

/// The cheapest way to take a sure Flag, if even that leaves a good piece in the headquarters of a game that goes on.
std::optional<Step> costlyFlagCapture(const InformationSet& infoSet) {
    const Field& field = infoSet.state.field();
    const auto rankOn = [&](Point point) {
        return field.isEmpty(point) ? Unknown : soleRank(infoSet.belief.knowledge[field.occupant(point)]);
    };
    std::optional<Step> cheapest;
    for (const Step step : field.steps(infoSet.seat)) {
        if (rankOn(step.to) == Flag && (!cheapest || kWorth[rankOn(step.from)] < kWorth[rankOn(cheapest->from)])) {
            cheapest = step;
        }
    }
    const bool isCostly = cheapest && rankOn(cheapest->from) >= Colonel && rankOn(cheapest->from) != Bomb &&
                          !winsAtOnce(Determinizer(infoSet).asSeen(), *cheapest);
    return isCostly ? cheapest : std::nullopt;
}

} // namespace

Grounds groundsOf(const InformationSet& infoSet, Step step) {
    const Field& field = infoSet.state.field();
    const PieceId mover = field.occupant(step.from);
    const PositionFacts before(infoSet.belief, field, mover);
    Grounds grounds{.mover = before.known(mover), .dangerBefore = before.danger(), .threatBefore = before.threat()};

    Field next = field;
    bool survives = true;
    if (const PieceId target = field.occupant(step.to); target != kNoPiece) {
        const BattleOdds odds = grounds.attack.emplace(before.oddsAgainst(target));
        const float loss = 1 - odds.win - odds.trade;
        survives = odds.win >= std::max(odds.trade, loss);
        if (survives || odds.trade >= loss) {
            next.remove(target);
        }
    }
    next.move(mover, survives ? step.to : kNoPoint);

    const PositionFacts after(infoSet.belief, next, mover);
    grounds.dangerAfter = after.danger();
    grounds.bombAfter = after.bomb();
    grounds.backed = before.backed() ? std::nullopt : after.backed();
    for (PieceId piece = infoSet.seat * kArmySize; piece < (infoSet.seat + 1) * kArmySize; ++piece) {
        const Rank rank = field.rank(piece);
        if (piece != mover && rank > (grounds.freed ? grounds.freed->rank : Brigadier) &&
            next.mobility(piece) >= 2 * field.mobility(piece) + kLeastOpening) {
            grounds.freed = before.known(piece);
        }
    }
    if (const std::optional<Step> capture = costlyFlagCapture(infoSet); capture && capture->to != step.to) {
        grounds.spared = before.known(field.occupant(capture->from));
    }
    grounds.threatAfter = after.threat();
    grounds.nextAttack = grounds.attack ? std::nullopt : after.bestAttack();
    const std::optional<FlagRun> longer = before.approach();
    if (const std::optional<FlagRun> run = after.approach(); run && (!longer || run->moves < longer->moves)) {
        grounds.approach = run;
    }
    return grounds;
}

std::optional<Grounds> riskyCapture(const InformationSet& infoSet) {
    constexpr float kEasyWin = 0.6F;
    if (const std::optional<Step> capture = costlyFlagCapture(infoSet)) {
        return groundsOf(infoSet, *capture);
    }
    const Field& field = infoSet.state.field();
    std::optional<Grounds> best;
    float greatest = kWorth[Colonel];
    for (const Step step : field.steps(infoSet.seat)) {
        const PieceId target = field.occupant(step.to);
        if (const float worth = target == kNoPiece ? 0 : expectedWorth(infoSet.belief.beliefs[target]);
            worth > greatest) {
            const Grounds grounds = groundsOf(infoSet, step);
            const BattleOdds& odds = *grounds.attack;
            const bool mayFail = grounds.mover.rank != Engineer && odds.greatestRisk() >= kLeastDanger;
            if (odds.win >= kEasyWin && (mayFail || grounds.dangerAfter) && !grounds.dangerBefore) {
                greatest = worth;
                best = grounds;
            }
        }
    }
    return best;
}

} // namespace zhanqi::siguo
