#include "core/sanguo/sanguo_code.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

namespace zhanqi::sanguo {
namespace {

class SanguoReasons final : public ReasonsOf<SanguoCode> {
    QString textOf(SanguoCode code) const override {
        switch (code) {
        case SanguoCode::NoPassing: return Tr::tr("A kingdom passes only when it has no legal move.");
        case SanguoCode::StateStays: return Tr::tr("In the positional game the State never moves.");
        case SanguoCode::StateNeverAttacks: return Tr::tr("The State never attacks.");
        case SanguoCode::NotAStraightLine: return Tr::tr("Every move is along one straight line.");
        case SanguoCode::LineBlocked: return Tr::tr("Another piece is in the way.");
        case SanguoCode::OneStepOnly:
            return Tr::tr("A person or a State steps one point, unless it hops, rides or stays in the Plain.");
        case SanguoCode::OpenPlayOnly: return Tr::tr("Hops, carries and shots are for open play only.");
        case SanguoCode::NeedsCarrier:
            return Tr::tr("A carry takes a person or a State, and its own Horse or Chariot next to it.");
        case SanguoCode::CarryBlocked: return Tr::tr("In a carry both pieces need a clear way.");
        case SanguoCode::OthersPass: return Tr::tr("No piece may stop in another kingdom's pass.");
        case SanguoCode::HomeHolds: return Tr::tr("A piece that is home cannot leave or attack.");
        case SanguoCode::HomeIsSafe: return Tr::tr("A piece that is home cannot be attacked.");
        case SanguoCode::PlainIsSafe:
            return Tr::tr("A piece in the Central Plain cannot be attacked, only surrounded.");
        case SanguoCode::OnlyFromTheRim: return Tr::tr("From the Plain, only pieces on the rim attack.");
        case SanguoCode::AttackWouldFail:
            return Tr::tr("Your piece cannot beat that one. Point at a piece to see what it beats.");
        case SanguoCode::CheckFirst: return Tr::tr("A State may be taken only on the turn after check is called.");
        case SanguoCode::SelfSurrounding:
            return Tr::tr("That would leave your own group in the Plain with no empty neighbour.");

        case SanguoCode::MarcherInDanger: return Tr::tr("It could be taken after its next step.");
        case SanguoCode::PieceInDanger: return Tr::tr("Another of your pieces has come under attack.");
        case SanguoCode::PieceWasLost: return Tr::tr("You have just lost a piece.");
        case SanguoCode::StateInDanger: return Tr::tr("Your State is in danger.");
        case SanguoCode::NoWayThere: return Tr::tr("The way there is blocked.");

        case SanguoCode::ThreeOrTwoKingdoms:
            return Tr::tr("A game needs formations for Wei and Shu, with or without Wu.");
        case SanguoCode::RoundsOutOfRange: return Tr::tr("A limit is from 3 to 200 rounds, not %1.");
        case SanguoCode::UnknownScoring: return Tr::tr("The scoring is basic, claims or escort, not “%1”.");
        case SanguoCode::ClaimsArePositional: return Tr::tr("Land is claimed only in the positional game.");
        case SanguoCode::EscortIsHiddenRace: return Tr::tr("An escort is a hidden mobile game with a limit of rounds.");
        case SanguoCode::StateHasItsPlace: return Tr::tr("The State starts in the middle of the back row.");

        case SanguoCode::StateUnguarded:
            return Tr::tr("The State is weakly guarded: put a Crossbow or a high officer right in front of it.");
        case SanguoCode::NoCarrierInFront:
            return Tr::tr("No Horse or Chariot can get out at once: put one in the front row.");
        case SanguoCode::EmperorAtBack: return Tr::tr("In the back row, the Emperor will be slow to reach the field.");
        case SanguoCode::EmperorInLineOfFire: return Tr::tr("The Emperor is open to a first-move attack.");
        case SanguoCode::ChancellorInLineOfFire: return Tr::tr("The Chancellor is open to a first-move attack.");
        case SanguoCode::CommanderInLineOfFire: return Tr::tr("The Grand Commander is open to a first-move attack.");
        }
        return {};
    }

    QString topicOf(SanguoCode code) const override {
        switch (code) {
        case SanguoCode::NoPassing:
        case SanguoCode::NotAStraightLine:
        case SanguoCode::LineBlocked:
        case SanguoCode::OneStepOnly: return "moves";
        case SanguoCode::StateStays:
        case SanguoCode::OpenPlayOnly: return "rule-sets";
        case SanguoCode::StateNeverAttacks:
        case SanguoCode::AttackWouldFail: return "battles";
        case SanguoCode::NeedsCarrier:
        case SanguoCode::CarryBlocked: return "carries";
        case SanguoCode::OthersPass:
        case SanguoCode::HomeHolds:
        case SanguoCode::HomeIsSafe: return "home";
        case SanguoCode::PlainIsSafe:
        case SanguoCode::OnlyFromTheRim: return "plain";
        case SanguoCode::SelfSurrounding: return "surround";
        case SanguoCode::CheckFirst: return "check";
        case SanguoCode::StateHasItsPlace: return "set-up";
        default: return {};
        }
    }
};

} // namespace

const ReasonWording& reasons() {
    static const SanguoReasons wording;
    return wording;
}

} // namespace zhanqi::sanguo
