#include "core/siguo/siguo_code.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

namespace zhanqi::siguo {
namespace {

class SiguoReasons final : public ReasonsOf<SiguoCode> {
    QString textOf(SiguoCode code) const override {
        switch (code) {
        case SiguoCode::PartnerThere: return Tr::tr("You cannot attack your partner's piece.");
        case SiguoCode::MineNeverMoves: return Tr::tr("A Mine never moves.");
        case SiguoCode::FlagNeverMoves: return Tr::tr("The Flag never moves.");
        case SiguoCode::HeadquartersHolds: return Tr::tr("A piece in a headquarters cannot move.");
        case SiguoCode::CampIsSafe: return Tr::tr("A piece in a camp cannot be attacked.");
        case SiguoCode::WayBlocked: return Tr::tr("The railway is blocked: no piece may pass over another.");
        case SiguoCode::OneTurnOnly: return Tr::tr("Only an Engineer may turn more than once on the railway.");
        case SiguoCode::NoRightAngle: return Tr::tr("Only an Engineer may turn a right angle on the railway.");
        case SiguoCode::OneRoadStep: return Tr::tr("Off the railway a piece moves one step along a line.");
        case SiguoCode::NoSkipping: return Tr::tr("The classic rules do not allow skipping a turn.");

        case SiguoCode::UnknownVisibility: return Tr::tr("There is no visibility called “%1”.");
        case SiguoCode::FourOrTwoSeats:
            return Tr::tr("A game needs formations for all four seats, or for two opposite ones.");
        case SiguoCode::FlagInHeadquarters: return Tr::tr("The Flag must be in a headquarters.");
        case SiguoCode::MinesAtBack: return Tr::tr("Mines must be in the last two rows.");
        case SiguoCode::NoBombInFront: return Tr::tr("A Bomb may not be in the front row.");

        case SiguoCode::FlagExposed: return Tr::tr("The Flag is exposed: put a Mine or a strong piece on %1.");
        case SiguoCode::WastedInHeadquarters:
            return Tr::tr("A good piece is wasted on %1: it can never leave the headquarters.");
        case SiguoCode::EngineerShutIn: return Tr::tr("The Engineer on %1 is shut in by your own Mines.");
        case SiguoCode::BombShutIn: return Tr::tr("The Bomb on %1 is shut in by your own Mines.");
        case SiguoCode::OfficerShutIn: return Tr::tr("The officer on %1 is shut in by your own Mines.");

        case SiguoCode::NotQqFile: return Tr::tr("The file does not begin as a QQ %1 file does.");
        case SiguoCode::BadPieceCode: return Tr::tr("No piece has the code %1.");
        case SiguoCode::AtRecord: return Tr::tr("Record %1, after move %2: ");
        case SiguoCode::UnknownRecord: return Tr::tr("The record is of no known type.");
        case SiguoCode::BattleDisagrees: return Tr::tr("The recorded battle does not match the referee's.");
        case SiguoCode::FlagDisagrees: return Tr::tr("The recorded showing of a Flag does not match the referee's.");
        case SiguoCode::DefeatDisagrees: return Tr::tr("The file and the referee disagree on the defeat of %1.");
        case SiguoCode::TurnDisagrees: return Tr::tr("The file has %1 skip out of turn.");
        }
        return {};
    }

    QString topicOf(SiguoCode code) const override {
        switch (code) {
        case SiguoCode::PartnerThere: return "battles";
        case SiguoCode::MineNeverMoves:
        case SiguoCode::FlagNeverMoves:
        case SiguoCode::WayBlocked:
        case SiguoCode::OneRoadStep: return "moves";
        case SiguoCode::HeadquartersHolds:
        case SiguoCode::CampIsSafe: return "board";
        case SiguoCode::OneTurnOnly:
        case SiguoCode::NoRightAngle: return "railways";
        case SiguoCode::NoSkipping: return "rule-sets";
        case SiguoCode::FlagInHeadquarters:
        case SiguoCode::MinesAtBack:
        case SiguoCode::NoBombInFront: return "army";
        default: return {};
        }
    }
};

} // namespace

const ReasonWording& reasons() {
    static const SiguoReasons wording;
    return wording;
}

} // namespace zhanqi::siguo
