#include "views/siguo/grounds_text.h"

#include "core/siguo/board.h"
#include "core/siguo/grounds.h"
#include "core/siguo/motive.h"
#include "views/game/narration.h"
#include "views/siguo/siguo_names.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

/// Below this a chance rounds to nothing.
constexpr float kLeastTold = 0.05F;
constexpr float kSerious = 0.3F;
constexpr float kLikely = 0.5F;
/// Sums of chances fall a little short of 1.
constexpr float kCertain = 0.999F;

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

bool isNearer(const std::optional<FlagRun>& run, const std::optional<FlagRun>& other) {
    return run && (!other || run->moves < other->moves);
}

class GroundsWriter {
public:
    GroundsWriter(const Appraisal& appraisal, const Snapshot& seen)
        : grounds_(*appraisal.grounds.get<Grounds>()), seen_(seen), to_(appraisal.move.to),
          motive_(appraisal.motive.as<Motive>().value_or(Motive::Improves)) {}

    QString merit() const {
        QStringList sentences;
        if (isNearer(grounds_.threatBefore, grounds_.threatAfter)) {
            sentences += Tr::tr("%1, and this stops it.").arg(capitalised(flagRun(*grounds_.threatBefore)));
        }
        if (grounds_.attack) {
            sentences += attack(*grounds_.attack);
        } else if (sentences.isEmpty()) {
            sentences += quietMove();
        }
        if (riskOf(grounds_.dangerAfter) >= kSerious && grounds_.mover.rank >= Brigadier) {
            sentences += Tr::tr("The risk: %1.").arg(danger(*grounds_.dangerAfter));
        }
        return joinSentences(sentences);
    }

    QString fault(const Grounds* better) const {
        if (better != nullptr && isNearer(grounds_.threatAfter, better->threatAfter)) {
            return Tr::tr("After it, %1.").arg(flagRun(*grounds_.threatAfter));
        }
        if (grounds_.attack && grounds_.attack->win < kLikely) {
            return attack(*grounds_.attack);
        }
        if (grounds_.dangerAfter) {
            return Tr::tr("After it, %1.").arg(danger(*grounds_.dangerAfter));
        }
        return {};
    }

    QString restraint() const {
        const BattleOdds& odds = *grounds_.dangerAfter;
        const QString risk = odds.enemy.rank != Unknown ? Tr::tr("%1 would answer.")
                             : odds.bomb >= odds.higher ? Tr::tr("%1 could answer, and may be a Bomb.")
                                                        : Tr::tr("%1 could answer, and may be stronger.");
        const QString point = QString::fromStdString(Board::get().name(grounds_.attack->enemy.point));
        return Tr::tr("My %1 holds back from %2: %3")
            .arg(rankName(grounds_.mover.rank), point, risk.arg(name(odds.enemy)));
    }

private:
    QString own() const { return whose(seen_, grounds_.mover.seat, rankName(grounds_.mover.rank)); }

    QString name(const KnownPiece& piece) const {
        if (piece.rank != Unknown) {
            return whose(seen_, piece.seat, rankName(piece.rank));
        }
        const bool inCamp = Board::get().terrain(piece.point) == Terrain::Camp;
        return (inCamp ? Tr::tr("%1's piece in the camp on %2") : Tr::tr("%1's piece on %2"))
            .arg(nameFor(seen_, piece.seat), QString::fromStdString(Board::get().name(piece.point)));
    }

    // These two are clauses.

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
            return guessAt(enemy, Tr::tr("the Flag"), odds.flag);
        }
        if (rank == Bomb) {
            return guessAt(enemy, Tr::tr("a Major General or above"), odds.officer);
        }
        if (rank == Engineer && odds.mine >= kLeastTold) {
            return guessAt(enemy, Tr::tr("a Mine"), odds.mine);
        }
        const QString result = odds.win < kLeastTold
                                   ? Tr::tr("%1 will probably lose, but it tests %2.").arg(own(), enemy)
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
        const float worst = std::max({odds.higher, odds.mine, odds.bomb});
        if (worst < kLeastTold) {
            return {};
        }
        const QString what = worst == odds.higher ? Tr::tr("stronger")
                             : worst == odds.mine ? Tr::tr("a Mine")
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
        if (const auto& next = grounds_.nextAttack) {
            return joinSentences({Tr::tr("It prepares an attack."), attack(*next)});
        }
        return capitalised(placement());
    }

    /// What is left to say of a move that meets no enemy.
    QString placement() const {
        const Seat area = areaOf(to_);
        if (Board::get().terrain(to_) == Terrain::Camp) {
            return Tr::tr("%1 is safe in the camp, and keeps the enemy out of it.").arg(own());
        }
        if (motive_ == Motive::JoinsPartner) {
            return Tr::tr("%1 joins the partner's attack on %2.").arg(own(), nameFor(seen_, area));
        }
        if (motive_ == Motive::DefendsFlag || motive_ == Motive::DefendsPartner) {
            const Seat guarded = (grounds_.mover.seat + (motive_ == Motive::DefendsFlag ? 0 : 2)) % kSeatCount;
            return Tr::tr("%1 covers the way to %2.").arg(own(), whose(seen_, guarded, rankName(Flag)));
        }
        if (grounds_.dangerAfter) {
            return Tr::tr("%1 is bait: whatever takes it gives its own rank away.").arg(own());
        }
        return (motive_ == Motive::Advances ? Tr::tr("%1 advances, out of reach of anything likely to beat it.")
                                            : Tr::tr("%1 waits, out of reach of anything likely to beat it."))
            .arg(own());
    }

    const Grounds& grounds_;
    const Snapshot& seen_;
    Point to_;
    Motive motive_;
};

} // namespace

QString meritOf(const Appraisal& appraisal, const Snapshot& seen) {
    return appraisal.grounds.get<Grounds>() == nullptr ? QString() : GroundsWriter(appraisal, seen).merit();
}

QString restraintText(const Grounds& grounds, const Snapshot& seen) {
    return GroundsWriter({.grounds = AnyValue::of(grounds)}, seen).restraint();
}

QString faultOf(const ReviewedMove& move, const Snapshot& seen) {
    return move.played.grounds.get<Grounds>() == nullptr
               ? QString()
               : GroundsWriter(move.played, seen).fault(move.best.grounds.get<Grounds>());
}

} // namespace zhanqi::siguo
