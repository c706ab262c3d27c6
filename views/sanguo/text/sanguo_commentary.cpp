#include "core/sanguo/advice.h"
#include "core/sanguo/sanguo_game.h"
#include "views/sanguo/text/deed_text.h"
#include "views/text/commentary.h"

namespace zhanqi::sanguo {
namespace {

QString threatText(const Threat& threat, const Snapshot& before) {
    const std::array wordings{Tr::later("%1 can take %2"), Tr::later("%1 can shoot %2"),
                              Tr::later("%1 can trade itself for %2"), Tr::later("%1 can surround %2")};
    return wordings[static_cast<int>(threat.way)]().arg(pieceTitle(before, threat.attacker),
                                                        pieceTitle(before, threat.victim));
}

QString attackText(const Grounds& grounds, const Snapshot& before) {
    const QString target = pieceTitle(before, grounds.target);
    if (grounds.winChance > 0.999) {
        return Tr::tr("It takes %1.").arg(target);
    }
    return grounds.winChance < 0.001 ? Tr::tr("The attacker cannot beat %1 and survive.").arg(target)
                                     : Tr::tr("The attack on %1 wins %2% of the time.")
                                           .arg(target)
                                           .arg(std::clamp(qRound(20 * grounds.winChance), 1, 19) * 5);
}

QString progressText(const Grounds& grounds) {
    if (grounds.land != 0) {
        return grounds.land > 0 ? Tr::tr("It gains %n point(s) of land.", nullptr, grounds.land)
                                : Tr::tr("It gives up %n point(s) of land.", nullptr, -grounds.land);
    }
    if (grounds.homeward != 0) {
        return grounds.homeward > 0 ? Tr::tr("It comes %n step(s) nearer home.", nullptr, grounds.homeward)
                                    : Tr::tr("It goes %n step(s) further from home.", nullptr, -grounds.homeward);
    }
    return {};
}

QString setbackText(const Grounds& grounds) {
    return grounds.land < 0 || grounds.homeward < 0 ? progressText(grounds) : QString();
}

std::map<std::string, Commentary::Theme> themes() {
    const Text lookAtLines = Tr::later("Before each move, look along every line that ends at your pieces.");
    return {
        {kStateInDanger, {Tr::later("The State left open"), lookAtLines}},
        {kHangingPiece, {Tr::later("Pieces left to be taken"), lookAtLines}},
        {kBadAttack,
         {Tr::later("Attacks against the odds"), Tr::later("Attack only what your piece is likely to beat.")}},
        {kMissedCapture,
         {Tr::later("Attacks passed up"), Tr::later("Look at every attack before you play a quiet move.")}},
        {kLandGivenUp,
         {Tr::later("Land passed up"),
          Tr::later("Pick up your highest persons: the larger a dot, the more land it wins.")}},
        {kTimeLost,
         {Tr::later("Time lost on the way home"), Tr::later("Look for the longest ride or hop towards your pass.")}},
        {kWorsePlace, {Tr::later("Slow moves"), Tr::later("Bring out the pieces that have done least so far.")}}};
}

class SanguoCommentary final : public Commentary {
public:
    SanguoCommentary() : Commentary(sanguo::game(), themes()) {}

    QString proposal(const Appraisal& appraisal, const Snapshot& before) const override {
        return appraisal.move == Move::pass() ? Tr::tr("Pass") : proposalText(appraisal.move, before);
    }

    QString merit(const Appraisal& appraisal, const Snapshot& before) const override {
        const auto* grounds = appraisal.grounds.get<Grounds>();
        if (grounds == nullptr) {
            return {};
        }
        const std::optional<Threat> met = threatBeyond(grounds->threatsBefore, grounds->threatsAfter);
        const std::optional<Threat> risk = threatBeyond(grounds->threatsAfter, grounds->threatsBefore);
        QString deed = met ? Tr::tr("It meets a threat: %1.").arg(threatText(*met, before)) : QString();
        switch (appraisal.motive.as<Motive>().value_or(Motive::Improves)) {
        case Motive::TakesState: return Tr::tr("It takes the State.");
        case Motive::AnswersCheck: return Tr::tr("Your State is in danger, and this is the best answer.");
        case Motive::WinsTrade:
            deed = grounds->winChance < 0.001 ? Tr::tr("This fight should cost the enemy more than you.")
                                              : attackText(*grounds, before);
            break;
        case Motive::Surrounds: deed = Tr::tr("It surrounds a group in the Plain."); break;
        case Motive::GivesCheck: deed = Tr::tr("It gives check."); break;
        default: break;
        }
        const bool gains = grounds->land > 0 || grounds->homeward > 0;
        return joinSentences({deed, gains ? progressText(*grounds) : QString(),
                              risk ? Tr::tr("The risk: %1.").arg(threatText(*risk, before)) : QString()});
    }

    QString fault(const ReviewedMove& move, const Snapshot& before) const override {
        const auto* played = move.played.grounds.get<Grounds>();
        const auto* better = move.best.grounds.get<Grounds>();
        if (played == nullptr || better == nullptr) {
            return {};
        }
        if (move.theme == kBadAttack) {
            return attackText(*played, before);
        }
        if (const std::optional<Threat> threat = threatBeyond(played->threatsAfter, better->threatsAfter)) {
            return joinSentences({Tr::tr("After it, %1.").arg(threatText(*threat, before)), setbackText(*played)});
        }
        if (move.theme == kMissedCapture) {
            return joinSentences({Tr::tr("It passes up an attack on %1.").arg(pieceTitle(before, better->target)),
                                  setbackText(*played)});
        }
        if (move.theme == kLandGivenUp) {
            return Tr::tr("It holds %n point(s) of land less than another move would.", nullptr,
                          better->land - played->land);
        }
        return move.theme == kTimeLost ? Tr::tr("Another move comes %n step(s) nearer home than this.", nullptr,
                                                better->homeward - played->homeward)
                                       : Tr::tr("No one threat is to blame: another move does more.");
    }

    QString hindsight(const ReviewedMove& move, const Snapshot& later) const override {
        const auto* played = move.played.grounds.get<Grounds>();
        const bool wasGuess = move.theme == kBadAttack && played->winChance > 0;
        return wasGuess && later.pieces[played->target].kind != kHiddenKind
                   ? Tr::tr("It really was %1.").arg(pieceTitle(later, played->target))
                   : QString();
    }
};

} // namespace

const Commentary& commentary() {
    static const SanguoCommentary words;
    return words;
}

} // namespace zhanqi::sanguo
