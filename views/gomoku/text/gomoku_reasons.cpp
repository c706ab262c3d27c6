#include "core/gomoku/content.h"
#include "core/gomoku/gomoku_code.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

namespace zhanqi::gomoku {
namespace {

QString contentName(Content content) {
    switch (content) {
    case Content::Rules: return Tr::tr("the rules");
    case Content::BoardSize: return Tr::tr("the size of the board");
    case Content::SetUpStones: return Tr::tr("which stones were set up");
    case Content::OpeningRule: return Tr::tr("the opening rule");
    case Content::Passes: return Tr::tr("passes");
    case Content::GivenResult: return Tr::tr("how the game ended");
    case Content::OtherEndings: return Tr::tr("that a game was abandoned or a variation given up");
    case Content::UnclaimedFouls: return Tr::tr("moves after a foul in a variation");
    case Content::Variations: return Tr::tr("variations");
    case Content::Comments: return Tr::tr("comments");
    case Content::Characters: return Tr::tr("characters that the file's encoding lacks");
    case Content::Labels: return Tr::tr("labels");
    case Content::PointMarks: return Tr::tr("marks");
    case Content::Shapes: return Tr::tr("the shapes of marks");
    case Content::Properties: return Tr::tr("other SGF properties");
    case Content::Names: return Tr::tr("the players' names");
    case Content::Seating: return Tr::tr("who is human and who a computer");
    case Content::Clocks: return Tr::tr("the clocks");
    case Content::Date: return Tr::tr("the date");
    case Content::Tags: return Tr::tr("tags");
    }
    return {};
}

class GomokuReasons final : public ReasonsOf<GomokuCode> {
    QString lossName(AnyEnum loss) const override {
        const std::optional<Content> content = loss.as<Content>();
        return content ? contentName(*content) : QString();
    }

    QString textOf(GomokuCode code) const override {
        switch (code) {
        case GomokuCode::OffTheBoard: return Tr::tr("%1 is not on a board of %2×%2.");
        case GomokuCode::PointTaken: return Tr::tr("There is already a stone on %1.");
        case GomokuCode::ChoiceDue: return Tr::tr("A colour must be chosen first.");
        case GomokuCode::NoChoiceDue: return Tr::tr("You cannot choose that now.");
        case GomokuCode::FirstStoneOffCentre: return Tr::tr("The first stone goes on the centre point, h8.");
        case GomokuCode::OutsideCentre: return Tr::tr("Stone %1 must go within the central %2×%2.");
        case GomokuCode::DeclarationDue: return Tr::tr("The number of offers must be declared first.");
        case GomokuCode::BadDeclaration: return Tr::tr("From 1 to %1 offers can be declared.");
        case GomokuCode::OffersDue: return Tr::tr("Black must first finish its offers of a fifth stone: %1 in all.");
        case GomokuCode::AlreadyOffered: return Tr::tr("%1 has already been offered.");
        case GomokuCode::OffersAlike: return Tr::tr("%1 and %2 cannot both be offered: they are symmetrical.");
        case GomokuCode::NotOffered:
            return Tr::tr("%1 was not offered. White keeps one of the offers as the fifth stone.");
        case GomokuCode::WrongColour: return Tr::tr("It is the other colour's turn.");
        case GomokuCode::Overline: return Tr::tr("Overline: Black may not make six or more in a row.");
        case GomokuCode::DoubleFour: return Tr::tr("Double four: Black may not make two fours with one stone.");
        case GomokuCode::DoubleThree: return Tr::tr("Double three: Black may not make two open threes with one stone.");
        case GomokuCode::TooEarlyToPass:
            return Tr::tr("A player may pass only once three stones stand and the opening is over.");

        case GomokuCode::BadHandicap: return Tr::tr("A handicap is from 0 to 3 stones, not %1.");
        case GomokuCode::BadSize: return Tr::tr("The board must be square and 9 to 22 wide, not %1.");
        case GomokuCode::RenjuIs15: return Tr::tr("Renju is played on 15×15 only.");
        case GomokuCode::UnknownOpening: return Tr::tr("This version of Zhanqi does not play the opening rule “%1”.");
        case GomokuCode::CaroNotPlayed: return Tr::tr("The game is under Caro rules, which Zhanqi does not play.");
        case GomokuCode::ContinuousNotPlayed:
            return Tr::tr("The game is a continuous game, which goes on after a five. Zhanqi does not play it.");
        case GomokuCode::OpeningNeedsEmptyBoard: return Tr::tr("An opening rule starts on an empty board, with Black.");
        case GomokuCode::OpeningNeedsRenju: return Tr::tr("That opening rule is for Renju only.");
        case GomokuCode::IncrementNeedsLimit: return Tr::tr("An increment needs a time limit.");
        case GomokuCode::AlreadyFive: return Tr::tr("A position may not start with five in a row, as from %1 to %2.");

        case GomokuCode::NotThatFormat: return Tr::tr("The file is not in the %1 format.");
        case GomokuCode::NotXml: return Tr::tr("The file is not valid XML: it breaks at line %1, column %2.");
        case GomokuCode::SetUpAfterMoves:
            return Tr::tr("Stones can be set up only before the first move or variation.");
        case GomokuCode::StonesDoNotAlternate:
            return Tr::tr("This format needs stones that alternate, Black first. Use .zqm or .sgf for this position.");
        case GomokuCode::BranchesLeftOut:
            return Tr::tr("Branches left out because they cannot be played: %1. The first: ");
        case GomokuCode::MoveNumberOutOfOrder: return Tr::tr("That number does not follow from the moves before it.");
        case GomokuCode::LineIsNoMove: return Tr::tr("A move is written x,y,time, and this line is not one.");
        case GomokuCode::OtherGamesSgf: return Tr::tr("This SGF is not a Gomoku game: it says GM[%1].");
        case GomokuCode::OtherGamesPgn:
            return Tr::tr("This is not a Gomoku game from PlayOK, whose GameType is 60 or 61.");
        case GomokuCode::GameNotClosed: return Tr::tr("The record breaks off before its closing brace.");
        case GomokuCode::MoreMovesThanCounted: return Tr::tr("The file says that it has only %1 moves.");
        case GomokuCode::StrayMoves:
            return Tr::tr("Moves outside the brackets of any game are left out, from byte %1.");
        case GomokuCode::TrailingBytes:
            return Tr::tr("The file goes on after its last move. All after byte %1 is left out.");
        case GomokuCode::RenLibNeedsEmptyBoard:
            return Tr::tr("A RenLib library starts on an empty 15×15 board, with Black to move.");

        case GomokuCode::NotAnEngine: return Tr::tr("An engine is a program whose file name starts with “pbrain-”.");
        case GomokuCode::EngineWontStart: return Tr::tr("The engine could not be started (%1).");
        case GomokuCode::EngineHung: return Tr::tr("The engine gave no answer within %1 seconds.");
        case GomokuCode::EngineDied: return Tr::tr("The engine quit without an answer.");
        case GomokuCode::EngineFlooded: return Tr::tr("The engine printed more than 1 MiB without an answer.");
        case GomokuCode::EngineRefused: return Tr::tr("The engine answered “%1”.");
        case GomokuCode::EnginePlayed: return Tr::tr("The engine played “%1”, which is illegal: ");
        case GomokuCode::EngineLacksSwap2:
            return Tr::tr("The engine does not know Swap2, so Zhanqi plays the opening for it.");
        case GomokuCode::EnginesLackOpening:
            return Tr::tr("Engines do not know this opening rule, so Zhanqi plays the opening for it.");
        }
        return {};
    }

    QString topicOf(GomokuCode code) const override {
        switch (code) {
        case GomokuCode::PointTaken: return "moves";
        case GomokuCode::ChoiceDue:
        case GomokuCode::NoChoiceDue: return "swap2";
        case GomokuCode::FirstStoneOffCentre:
        case GomokuCode::OutsideCentre:
        case GomokuCode::DeclarationDue:
        case GomokuCode::BadDeclaration: return "tournament";
        case GomokuCode::OffersDue:
        case GomokuCode::AlreadyOffered:
        case GomokuCode::OffersAlike:
        case GomokuCode::NotOffered: return "offers";
        case GomokuCode::Overline:
        case GomokuCode::DoubleFour:
        case GomokuCode::DoubleThree: return "fouls";
        case GomokuCode::TooEarlyToPass: return "passing";
        default: return {};
        }
    }
};

} // namespace

const ReasonWording& reasons() {
    static const GomokuReasons wording;
    return wording;
}

} // namespace zhanqi::gomoku
