#include "views/siguo/text/siguo_commentary.h"

#include "core/siguo/board.h"
#include "core/siguo/motive.h"
#include "core/siguo/siguo_game.h"
#include "views/siguo/text/siguo_names.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

/// Below this a chance rounds to nothing.
constexpr float kLeastTold = 0.05F;
constexpr float kSerious = 0.3F;
constexpr float kLikely = 0.5F;
/// Sums of chances fall a little short of 1.
constexpr float kCertain = 0.999F;

QString pointText(Point point) {
    return QString::fromStdString(Board::get().name(point));
}

/// To the nearest tenth, and never all or none: what is certain has words of its own.
QString likelihood(float chance) {
    const std::array tenths{Tr::later("10%"), Tr::later("20%"), Tr::later("30%"), Tr::later("40%"), Tr::later("50%"),
                            Tr::later("60%"), Tr::later("70%"), Tr::later("80%"), Tr::later("90%")};
    return tenths[std::clamp(qRound(10 * chance), 1, 9) - 1]();
}

/// A sentence on what a hidden piece is.
QString guessAt(const QString& piece, const QString& what, float chance) {
    return chance >= kCertain ? Tr::tr("%1 must be %2.").arg(piece, what)
                              : Tr::tr("%1 is %3 likely to be %2.").arg(piece, what, likelihood(chance));
}

float riskOf(const std::optional<BattleOdds>& danger) {
    return danger ? danger->higher + danger->bomb : 0;
}

/// The one that is worth a word beside a move's merit.
std::optional<BattleOdds> riskIn(const Grounds& grounds) {
    return riskOf(grounds.dangerAfter) >= kSerious && grounds.mover.rank >= Brigadier ? grounds.dangerAfter
                                                                                      : grounds.bombAfter;
}

bool isNearer(const std::optional<FlagRun>& run, const std::optional<FlagRun>& other) {
    return run && (!other || run->moves < other->moves);
}

class GroundsWriter {
public:
    GroundsWriter(const Appraisal& appraisal, const Snapshot& seen)
        : grounds_(*appraisal.grounds.get<Grounds>()), seen_(seen), to_(appraisal.move.to),
          motive_(appraisal.motive.as<Motive>().value_or(Motive::Improves)) {}

    QString merit() const {
        if (const auto& run = grounds_.threatAfter;
            run && run->moves == 1 && !(grounds_.attack && grounds_.attack->flag >= kLikely)) {
            return joinSentences({grounds_.attack ? attack(*grounds_.attack) : QString(),
                                  Tr::tr("%1, and this does not stop it.").arg(capitalised(flagRun(*run)))});
        }
        QStringList sentences;
        if (isNearer(grounds_.threatBefore, grounds_.threatAfter)) {
            const QString wording =
                grounds_.threatAfter ? Tr::tr("%1, and this slows it.") : Tr::tr("%1, and this stops it.");
            sentences += wording.arg(capitalised(flagRun(*grounds_.threatBefore)));
        }
        if (grounds_.attack) {
            sentences += attack(*grounds_.attack);
        } else if (sentences.isEmpty()) {
            sentences += quietMove();
        }
        if (grounds_.spared) {
            sentences +=
                Tr::tr("Taking the Flag now would leave %1 in the headquarters for good.").arg(name(*grounds_.spared));
        }
        if (const std::optional<BattleOdds> risk = riskIn(grounds_)) {
            sentences +=
                Tr::tr("The risk: %1.")
                    .arg(risk == grounds_.bombAfter && risk->bomb >= risk->higher ? bombing(*risk) : danger(*risk));
        }
        return joinSentences(sentences);
    }

    /// The faults of the move itself.
    QString fault(const std::string& theme) const {
        if (theme == kOpenFlag) {
            const FlagRun& run = *grounds_.threatAfter;
            const QString how = isNearer(run, grounds_.threatBefore) ? Tr::tr("It opens the way: %1.")
                                                                     : Tr::tr("It leaves the way open: %1.");
            return how.arg(flagRun(run));
        }
        if (theme == kWastedBomb) {
            return joinSentences({Tr::tr("A Bomb should take a big piece with it."), attack(*grounds_.attack)});
        }
        if (theme == kWastedEngineer) {
            return joinSentences({Tr::tr("Engineers are few, and only they clear Mines."), attack(*grounds_.attack)});
        }
        if (Board::get().terrain(to_) == Terrain::Headquarters) {
            return joinSentences({grounds_.attack ? attack(*grounds_.attack) : QString(),
                                  capitalised(Tr::tr("%1 can never leave the headquarters again.").arg(own()))});
        }
        if (theme == kIntoMine) {
            return joinSentences(
                {capitalised(guessAt(name(grounds_.attack->enemy), Tr::tr("a Mine"), grounds_.attack->mine)),
                 Tr::tr("It has never moved, and stands where Mines may.")});
        }
        if (theme == kBadAttack) {
            return joinSentences({attack(*grounds_.attack), clue(*grounds_.attack)});
        }
        if (theme == kIntoBomb) {
            return Tr::tr("After it, %1.").arg(bombing(*grounds_.bombAfter));
        }
        return joinSentences({Tr::tr("After it, %1.").arg(danger(*grounds_.dangerAfter)), clue(*grounds_.dangerAfter)});
    }

    /// Empty unless it is an attack that is expected to lose material.
    QString poorAttack() const {
        if (!grounds_.attack || grounds_.attack->gain >= 0) {
            return {};
        }
        return grounds_.mover.rank == Bomb ? fault(kWastedBomb) : attack(*grounds_.attack);
    }

    /// Those of any other, beside this move.
    QString omission(const std::string& theme) const {
        if (theme == kNoGuard) {
            return Tr::tr("An enemy is near %1, which needed a guard first.").arg(guardedFlag());
        }
        if (theme == kEmptyCamp) {
            return Tr::tr("It leaves a camp empty that was worth taking first.");
        }
        if (theme == kSlowMove) {
            return Tr::tr("It loses nothing at once, but %1 had a better move.").arg(own());
        }
        if (theme == kLeftInDanger) {
            return joinSentences(
                {Tr::tr("It ignores a threat: %1.").arg(danger(*grounds_.dangerBefore)), clue(*grounds_.dangerBefore)});
        }
        return joinSentences({Tr::tr("It passes up an attack by %1.").arg(own()), attack(*grounds_.attack)});
    }

    QString restraint() const {
        return Tr::tr("My %1 holds back from %2. %3")
            .arg(rankName(grounds_.mover.rank), pointText(grounds_.attack->enemy.point), costOfAttack());
    }

private:
    QString own() const { return whose(seen_, grounds_.mover.seat, rankName(grounds_.mover.rank)); }

    QString costOfAttack() const {
        if (grounds_.attack->flag >= kCertain) {
            return Tr::tr("It could never leave the headquarters again.");
        }
        if (!grounds_.dangerAfter) {
            return otherwise(*grounds_.attack);
        }
        const BattleOdds& odds = *grounds_.dangerAfter;
        const QString risk = odds.enemy.rank != Unknown ? Tr::tr("%1 would answer.")
                             : odds.bomb >= odds.higher ? Tr::tr("%1 could answer, and may be a Bomb.")
                                                        : Tr::tr("%1 could answer, and may be stronger.");
        return capitalised(risk.arg(name(odds.enemy)));
    }

    QString guardedFlag() const {
        const Seat mover = grounds_.mover.seat;
        return whose(seen_, motive_ == Motive::DefendsFlag ? mover : oppositeOf(mover), rankName(Flag));
    }

    QString name(const KnownPiece& piece) const {
        if (piece.rank != Unknown) {
            return whose(seen_, piece.seat, rankName(piece.rank));
        }
        const bool inCamp = Board::get().terrain(piece.point) == Terrain::Camp;
        return (inCamp ? Tr::tr("%1's piece in the camp on %2") : Tr::tr("%1's piece on %2"))
            .arg(nameFor(seen_, piece.seat), pointText(piece.point));
    }

    QString clue(const BattleOdds& odds) const {
        if (odds.beatenOn == 0) {
            return {};
        }
        return Tr::tr("The clue: it beat %1 on move %2.").arg(name(odds.beaten)).arg(odds.beatenOn);
    }

    // These three are clauses.

    QString bombing(const BattleOdds& odds) const {
        const auto neighbours = Board::get().neighbours(to_);
        const QString wording = std::ranges::count(neighbours, odds.enemy.point) > 0
                                    ? Tr::tr("%1 can reach %2, and is %3 likely to be a Bomb")
                                    : Tr::tr("%1 can fly down the open rail at %2, and is %3 likely to be a Bomb");
        return odds.bomb >= kCertain ? danger(odds) : wording.arg(name(odds.enemy), own(), likelihood(odds.bomb));
    }

    QString flagRun(const FlagRun& run) const {
        return Tr::tr("%1 is %n move(s) from %2", nullptr, run.moves)
            .arg(name(run.runner), whose(seen_, run.owner, rankName(Flag)));
    }

    QString danger(const BattleOdds& odds) const {
        if (odds.enemy.rank != Unknown || odds.higher >= kCertain || odds.bomb >= kCertain) {
            return Tr::tr("%1 can attack %2").arg(name(odds.enemy), own());
        }
        if (odds.bomb >= odds.higher) {
            return Tr::tr("%1 can reach %2, and is %3 likely to be a Bomb")
                .arg(name(odds.enemy), own(), likelihood(odds.bomb));
        }
        return Tr::tr("%1 can reach %2, and is %3 likely to beat it")
            .arg(name(odds.enemy), own(), likelihood(odds.higher));
    }

    QString attack(const BattleOdds& odds) const {
        const QString enemy = name(odds.enemy);
        const Rank rank = grounds_.mover.rank;
        if (odds.enemy.rank != Unknown || (odds.win >= kCertain && odds.flag < kLeastTold && rank != Engineer)) {
            return capitalised(certainBattle(odds).arg(own(), enemy));
        }
        if (odds.flag >= kLeastTold) {
            return capitalised(guessAt(enemy, Tr::tr("the Flag"), odds.flag));
        }
        if (rank == Bomb) {
            return guessAt(enemy, Tr::tr("a Major General or above"), odds.officer);
        }
        if (rank == Engineer && odds.mine >= kLeastTold) {
            return guessAt(enemy, Tr::tr("a Mine"), odds.mine);
        }
        if (rank <= Major && odds.win < kLikely) {
            return Tr::tr("A probe: %1 will probably lose, but it tests %2.").arg(own(), enemy);
        }
        const QString result = odds.win < kLeastTold
                                   ? Tr::tr("%1 has almost no chance against %2.").arg(own(), enemy)
                                   : Tr::tr("%1 is %3 likely to beat %2.").arg(own(), enemy, likelihood(odds.win));
        return joinSentences({capitalised(result), otherwise(odds)});
    }

    static QString certainBattle(const BattleOdds& odds) {
        if (odds.win > kLikely) {
            return Tr::tr("%1 is sure to take %2.");
        }
        return odds.trade > kLikely ? Tr::tr("%1 and %2 both fall.") : Tr::tr("%1 is sure to lose to %2.");
    }

    /// The likeliest way for an attack to go wrong.
    static QString otherwise(const BattleOdds& odds) {
        const float worst = odds.greatestRisk();
        if (worst < kLeastTold) {
            return {};
        }
        const QString what = worst == odds.higher  ? Tr::tr("stronger")
                             : worst == odds.mine  ? Tr::tr("a Mine")
                             : worst == odds.equal ? Tr::tr("of the same rank")
                                                   : Tr::tr("a Bomb");
        return guessAt(Tr::tr("That piece"), what, worst);
    }

    QString quietMove() const {
        const float risk = riskOf(grounds_.dangerBefore);
        if (risk >= kSerious && riskOf(grounds_.dangerAfter) < risk / 2) {
            return Tr::tr("It gets away: %1.").arg(danger(*grounds_.dangerBefore));
        }
        if (const auto& run = grounds_.approach) {
            return capitalised(Tr::tr("%1 gets within %n move(s) of where %2 probably is.", nullptr, run->moves)
                                   .arg(own(), whose(seen_, run->owner, rankName(Flag))));
        }
        if (const auto& officer = grounds_.backed) {
            return capitalised(Tr::tr("%1 backs up %2: whatever takes that can be bombed.").arg(own(), name(*officer)));
        }
        if (const auto& next = grounds_.nextAttack) {
            return joinSentences({Tr::tr("From %1 it can attack next.").arg(pointText(to_)), attack(*next)});
        }
        return grounds_.freed ? Tr::tr("It opens the way for %1.").arg(name(*grounds_.freed))
                              : capitalised(placement());
    }

    /// What is left to say of a move that meets no enemy.
    QString placement() const {
        const Seat area = areaOf(to_);
        if (Board::get().terrain(to_) == Terrain::Camp) {
            return Tr::tr("%1 is safe in the camp on %2, and keeps the enemy out of it.").arg(own(), pointText(to_));
        }
        if (motive_ == Motive::JoinsPartner) {
            return Tr::tr("%1 joins the partner's attack on %2.").arg(own(), nameFor(seen_, area));
        }
        if (motive_ == Motive::DefendsFlag || motive_ == Motive::DefendsPartner) {
            return Tr::tr("%1 covers the way to %2.").arg(own(), guardedFlag());
        }
        if (const auto& enemy = grounds_.dangerAfter; enemy && grounds_.mover.rank <= Colonel) {
            return (enemy->beatenOn > 0 ? Tr::tr("A bluff: %1 walks up to %2 as if it were stronger, or a Bomb.")
                                        : Tr::tr("%1 is bait for %2: taking it gives a rank away."))
                .arg(own(), name(enemy->enemy));
        }
        if (grounds_.dangerAfter || grounds_.bombAfter) {
            return Tr::tr("%1 takes up a post on %2.").arg(own(), pointText(to_));
        }
        const QString wording = motive_ == Motive::Advances && area != grounds_.mover.seat
                                    ? Tr::tr("%1 advances to %2, out of reach of anything likely to beat it.")
                                    : Tr::tr("%1 waits on %2, out of reach of anything likely to beat it.");
        return wording.arg(own(), pointText(to_));
    }

    const Grounds& grounds_;
    const Snapshot& seen_;
    Point to_;
    Motive motive_;
};

bool isOmission(const std::string& theme) {
    return theme == kLeftInDanger || theme == kMissedAttack || theme == kMissedFlag || theme == kNoGuard ||
           theme == kEmptyCamp || theme == kSlowMove;
}

/// The hidden piece on which a fault turns, if any.
std::optional<BattleOdds> pivotOf(const ReviewedMove& move) {
    const bool isFault = move.verdict() >= ReviewedMove::Verdict::Inaccuracy;
    const auto* grounds = (isFault && isOmission(move.theme) ? move.best : move.played).grounds.get<Grounds>();
    if (grounds != nullptr && !isFault) {
        return riskIn(*grounds) ? riskIn(*grounds) : grounds->attack;
    }
    if (grounds == nullptr || move.theme == kSlowMove || move.theme == kOpenFlag || move.theme == kNoGuard) {
        return std::nullopt;
    }
    if (move.theme == kIntoBomb || move.theme == kExposed) {
        return move.theme == kIntoBomb ? grounds->bombAfter : grounds->dangerAfter;
    }
    return move.theme == kLeftInDanger ? grounds->dangerBefore : grounds->attack;
}

std::map<std::string, Commentary::Theme> themes() {
    return {
        {kSkippedTurn,
         {Tr::later("Skipped turns"), Tr::later("A quiet move inside your own lines costs less than a skip.")}},
        {kMissedFlag, {Tr::later("A Flag left standing"), Tr::later("Any piece can take a Flag. Look for it first.")}},
        {kOpenFlag,
         {Tr::later("An open way to the Flag"),
          Tr::later("Before a guard leaves, follow the rail from your Flag outwards.")}},
        {kWastedBomb,
         {Tr::later("Wasted Bombs"), Tr::later("Keep a Bomb for a piece that has beaten a Brigadier or more.")}},
        {kWastedEngineer,
         {Tr::later("Wasted Engineers"), Tr::later("Keep an Engineer for a piece that is probably a Mine or a Bomb.")}},
        {kIntoMine,
         {Tr::later("Walking into Mines"), Tr::later("Send an Engineer at a back-row piece that has never moved.")}},
        {kBadAttack,
         {Tr::later("Attacks against the odds"),
          Tr::later("See what a piece has beaten, and probe it with a small one first.")}},
        {kIntoBomb,
         {Tr::later("Big pieces left to Bombs"), Tr::later("Before a big piece stops, look down every open rail.")}},
        {kExposed,
         {Tr::later("Moving into danger"), Tr::later("See who can reach the point where your piece will stand.")}},
        {kShutIn, {Tr::later("Pieces lost in a headquarters"), Tr::later("Enter a headquarters only for the Flag.")}},
        {kLeftInDanger,
         {Tr::later("Threats ignored"), Tr::later("After each round, ask what the enemy's moves now reach.")}},
        {kMissedAttack,
         {Tr::later("Attacks passed up"),
          Tr::later("When the odds favour an attack, make it before the piece gets away.")}},
        {kNoGuard,
         {Tr::later("A Flag without a guard"),
          Tr::later("Once an enemy is in your area, put a piece between it and the Flag.")}},
        {kEmptyCamp,
         {Tr::later("Camps left empty"), Tr::later("Fill your camps before the enemy can shelter in them.")}},
        {kSlowMove, {Tr::later("Slow moves"), Tr::later("Give each move a job: a camp, a guard or a threat.")}}};
}

class SiguoCommentary final : public Commentary {
public:
    SiguoCommentary() : Commentary(siguo::game(), themes()) {}

    QString proposal(const Appraisal& appraisal, const Snapshot& before) const override {
        if (appraisal.move == Move::pass()) {
            return Tr::tr("Skip", "a turn");
        }
        const auto* grounds = appraisal.grounds.get<Grounds>();
        return joinParts(
            {grounds != nullptr ? rankName(grounds->mover.rank) : QString(), Commentary::proposal(appraisal, before)},
            " ");
    }

    QString merit(const Appraisal& appraisal, const Snapshot& before) const override {
        return appraisal.grounds.get<Grounds>() == nullptr ? QString() : GroundsWriter(appraisal, before).merit();
    }

    QString fault(const ReviewedMove& move, const Snapshot& before) const override {
        if (move.theme == kSkippedTurn) {
            return Tr::tr("A skip gives the others a free move, and the fifth puts you out.");
        }
        if (move.theme.empty() || move.best.grounds.get<Grounds>() == nullptr) {
            return {};
        }
        const GroundsWriter played(move.played, before);
        return isOmission(move.theme)
                   ? joinSentences({played.poorAttack(), GroundsWriter(move.best, before).omission(move.theme)})
                   : played.fault(move.theme);
    }

    QString hindsight(const ReviewedMove& move, const Snapshot& later) const override {
        const std::optional<BattleOdds> pivot = pivotOf(move);
        const Rank rank = pivot && pivot->enemy.rank == Unknown ? rankOf(later.pieces[pivot->enemy.id].kind) : Unknown;
        return rank == Unknown ? QString()
                               : Tr::tr("It really was %1.").arg(whose(later, pivot->enemy.seat, rankName(rank)));
    }
};

} // namespace

const Commentary& commentary() {
    static const SiguoCommentary words;
    return words;
}

QString restraintText(const Grounds& grounds, const Snapshot& seen) {
    return GroundsWriter({.grounds = AnyValue::of(grounds)}, seen).restraint();
}

} // namespace zhanqi::siguo
