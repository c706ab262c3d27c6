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
        case SiguoCode::WayBlocked: return Tr::tr("Another piece is blocking the railway.");
        case SiguoCode::OneTurnOnly: return Tr::tr("Only an Engineer may turn more than once on the railway.");
        case SiguoCode::NoRightAngle: return Tr::tr("Only an Engineer may turn a right angle on the railway.");
        case SiguoCode::OneRoadStep: return Tr::tr("Off the railway, a piece moves one step at a time.");
        case SiguoCode::NoSkipping: return Tr::tr("The classic rules do not allow skipping a turn.");

        case SiguoCode::UnknownVisibility: return Tr::tr("There is no visibility called “%1”.");
        case SiguoCode::FourOrTwoSeats:
            return Tr::tr("A game needs formations for all four seats, or for two opposite ones.");
        case SiguoCode::FlagInHeadquarters: return Tr::tr("The Flag must be in a headquarters.");
        case SiguoCode::MinesAtBack: return Tr::tr("Mines must be in the last two rows.");
        case SiguoCode::NoBombInFront: return Tr::tr("A Bomb cannot start in the front row.");
        case SiguoCode::NotAPlacement: return Tr::tr("“%1” is not a piece and its point, such as 9:g6.");
        case SiguoCode::TooManyInPosition: return Tr::tr("The piece on %1 is one more of its rank than an army has.");
        case SiguoCode::TwoOnOnePoint: return Tr::tr("There are two pieces on %1.");
        case SiguoCode::NoEnemyInPosition: return Tr::tr("Each side needs an army with a piece that can move.");

        case SiguoCode::FlagExposed: return Tr::tr("The Flag is exposed: put a Mine or a strong piece on %1.");
        case SiguoCode::WastedInHeadquarters:
            return Tr::tr("The strong piece on %1 is wasted: it can never leave the headquarters.");
        case SiguoCode::EngineerShutIn: return Tr::tr("The Engineer on %1 is shut in by your own Mines.");
        case SiguoCode::BombShutIn: return Tr::tr("The Bomb on %1 is shut in by your own Mines.");
        case SiguoCode::OfficerShutIn: return Tr::tr("The officer on %1 is shut in by your own Mines.");

        case SiguoCode::NotQqFile: return Tr::tr("This is not a QQ %1 file.");
        case SiguoCode::BadPieceCode: return Tr::tr("No piece has the code %1.");
        case SiguoCode::AtRecord: return Tr::tr("Record %1, after move %2: ");
        case SiguoCode::UnknownRecord: return Tr::tr("The record is of an unknown type.");
        case SiguoCode::BattleDisagrees: return Tr::tr("The battle's recorded result is against the rules.");
        case SiguoCode::FlagDisagrees: return Tr::tr("The record shows a Flag at the wrong time or place.");
        case SiguoCode::DefeatDisagrees: return Tr::tr("The file and the rules disagree on whether %1 is out.");
        case SiguoCode::TurnDisagrees: return Tr::tr("In the file, %1 skips out of turn.");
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
        case SiguoCode::HeadquartersHolds: return "flag";
        case SiguoCode::CampIsSafe: return "camps";
        case SiguoCode::OneTurnOnly:
        case SiguoCode::NoRightAngle: return "railways";
        case SiguoCode::NoSkipping: return "rule-sets";
        case SiguoCode::FlagInHeadquarters:
        case SiguoCode::MinesAtBack:
        case SiguoCode::NoBombInFront: return "set-up";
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
