#include "views/text/reason_text.h"

#include "views/text/tr.h"

#include <QRegularExpression>

namespace zhanqi {
namespace {

/// %1 and %2 are the reason's arguments. In one that has a cause, the cause follows directly.
QString wording(Code code) {
    switch (code) {
    case Code::GameOver: return Tr::tr("The game is over.");
    case Code::NotAMove: return Tr::tr("That is not a move on this board.");
    case Code::NoPieceThere: return Tr::tr("There is no piece on %1.");
    case Code::NotYourPiece: return Tr::tr("The piece on %1 does not belong to the seat to move.");
    case Code::NotYourTurn: return Tr::tr("It is another seat's turn.");
    case Code::SeatNotPlaying: return Tr::tr("That seat is not in the game.");
    case Code::OwnPieceThere: return Tr::tr("You cannot attack your own piece.");
    case Code::PartnerThere: return Tr::tr("You cannot attack your partner's piece.");
    case Code::MineNeverMoves: return Tr::tr("A Mine never moves.");
    case Code::FlagNeverMoves: return Tr::tr("The Flag never moves.");
    case Code::HeadquartersHolds: return Tr::tr("A piece in a headquarters cannot move.");
    case Code::CampIsSafe: return Tr::tr("A piece in a camp cannot be attacked.");
    case Code::WayBlocked: return Tr::tr("The railway is blocked: no piece may pass over another.");
    case Code::OneTurnOnly: return Tr::tr("Only an Engineer may turn more than once on the railway.");
    case Code::NoRightAngle: return Tr::tr("Only an Engineer may turn a right angle on the railway.");
    case Code::OneRoadStep: return Tr::tr("Off the railway a piece moves one step along a line.");
    case Code::NoSkipping: return Tr::tr("The classic rules do not allow skipping a turn.");
    case Code::OffTheBoard: return Tr::tr("%1 is not on a board of %2×%2.");
    case Code::PointTaken: return Tr::tr("There is already a stone on %1.");
    case Code::ChoiceDue: return Tr::tr("A colour must be chosen first.");
    case Code::NoChoiceDue: return Tr::tr("That choice is not open now.");
    case Code::WrongColour: return Tr::tr("It is the other colour's turn.");
    case Code::Overline: return Tr::tr("Overline: Black may not make six or more in a row.");
    case Code::DoubleFour: return Tr::tr("Double four: Black may not make two fours with one stone.");
    case Code::DoubleThree: return Tr::tr("Double three: Black may not make two open threes with one stone.");
    case Code::TooEarlyToPass: return Tr::tr("A player may pass only once three stones stand and the opening is over.");

    case Code::NoPassing: return Tr::tr("A kingdom passes only when it has no legal move.");
    case Code::StateStays: return Tr::tr("In the positional game the State never moves.");
    case Code::StateNeverAttacks: return Tr::tr("The State never attacks.");
    case Code::NotAStraightLine: return Tr::tr("Every move is along one straight line.");
    case Code::LineBlocked: return Tr::tr("Another piece is in the way.");
    case Code::OneStepOnly:
        return Tr::tr("A person or a State steps one point, unless it hops, rides or stays in the Plain.");
    case Code::OpenPlayOnly: return Tr::tr("Hops, carries and shots are for open play only.");
    case Code::NeedsCarrier:
        return Tr::tr("A carry takes a person or a State, and its own Horse or Chariot next to it.");
    case Code::CarryBlocked: return Tr::tr("In a carry both pieces need a clear way.");
    case Code::OthersPass: return Tr::tr("No piece may stop in another kingdom's pass.");
    case Code::HomeHolds: return Tr::tr("A piece that is home neither leaves nor attacks.");
    case Code::HomeIsSafe: return Tr::tr("A piece that is home cannot be attacked.");
    case Code::PlainIsSafe: return Tr::tr("A piece in the Central Plain cannot be attacked, only surrounded.");
    case Code::OnlyFromTheRim: return Tr::tr("From the Plain, only pieces on the rim attack.");
    case Code::AttackWouldFail: return Tr::tr("That piece cannot fell this one, so in open play it may not attack it.");
    case Code::CheckFirst: return Tr::tr("A State may be taken only on the turn after check is called.");
    case Code::SelfSurrounding: return Tr::tr("That would leave your own group in the Plain with no empty neighbour.");
    case Code::EnemyIsNear: return Tr::tr("An enemy is near.");
    case Code::StateInDanger: return Tr::tr("Your State is in danger.");
    case Code::EnemyHasRange: return Tr::tr("The enemy on %1 could strike it from there.");
    case Code::PieceWasLost: return Tr::tr("You have just lost a piece.");
    case Code::NoWayThere: return Tr::tr("There is no open way there.");
    case Code::UnknownRules: return Tr::tr("There are no rules called “%1”.");
    case Code::UnknownVisibility: return Tr::tr("There is no visibility called “%1”.");
    case Code::UnknownSeat: return Tr::tr("There is no seat called “%1”.");
    case Code::FourOrTwoSeats: return Tr::tr("A game needs formations for all four seats, or for two opposite ones.");
    case Code::FirstSeatAbsent: return Tr::tr("The first mover, %1, has no formation.");
    case Code::InFormationOf: return Tr::tr("Formation of %1: ");
    case Code::FormationLength: return Tr::tr("The formation has %1 entries, but needs %2, any camps included.");
    case Code::UnknownPiece: return Tr::tr("“%1” is not a piece.");
    case Code::TooManyOfPiece: return Tr::tr("There are too many of the piece “%1”: an army has %2.");
    case Code::FormationUnfinished: return Tr::tr("The formation is unfinished. Pieces still to place: %1.");
    case Code::CampStartsEmpty: return Tr::tr("Camps must be empty at the start.");
    case Code::PlaceMarkedAsCamp: return Tr::tr("A camp is marked where a piece must stand.");
    case Code::OutsideOwnArea: return Tr::tr("Pieces are set up in your own area only.");
    case Code::FlagInHeadquarters: return Tr::tr("The Flag must be in a headquarters.");
    case Code::MinesAtBack: return Tr::tr("Mines must be in the last two rows.");
    case Code::NoBombInFront: return Tr::tr("A Bomb may not be in the front row.");
    case Code::ThreeOrTwoKingdoms: return Tr::tr("A game needs formations for Wei and Shu, with or without Wu.");
    case Code::StateHasItsPlace: return Tr::tr("The State starts in the middle of the back row.");
    case Code::BadSize: return Tr::tr("The board must be square and 9 to 22 wide, not %1.");
    case Code::RenjuIs15: return Tr::tr("Renju is played on 15×15 only.");
    case Code::UnknownOpening: return Tr::tr("This version of Zhanqi does not play the opening rule “%1”.");
    case Code::CaroNotPlayed: return Tr::tr("The game is under Caro rules, which Zhanqi does not play.");
    case Code::ContinuousNotPlayed:
        return Tr::tr("The game is a continuous game, which goes on after a five. Zhanqi does not play it.");
    case Code::RoundsNotPlayed: return Tr::tr("This version of Zhanqi does not play with a limit of “rounds”.");
    case Code::SwapNeedsEmptyBoard: return Tr::tr("Swap2 starts on an empty board, with Black.");
    case Code::AlreadyFive: return Tr::tr("A position may not start with five in a row, as from %1 to %2.");

    case Code::FlagExposed: return Tr::tr("The Flag is exposed: put a Mine or a strong piece on %1.");
    case Code::WastedInHeadquarters:
        return Tr::tr("A good piece is wasted on %1: it can never leave the headquarters.");
    case Code::EngineerShutIn: return Tr::tr("The Engineer on %1 is shut in by your own Mines.");
    case Code::BombShutIn: return Tr::tr("The Bomb on %1 is shut in by your own Mines.");
    case Code::OfficerShutIn: return Tr::tr("The officer on %1 is shut in by your own Mines.");

    case Code::StateUnguarded: return Tr::tr("The State is weakly guarded: put a Crossbow or a high officer on %1.");
    case Code::NoCarrierInFront: return Tr::tr("No Horse or Chariot can get out at once: put one on %1.");
    case Code::EmperorAtBack: return Tr::tr("The Emperor on %1 will be slow to reach the field.");
    case Code::FileMissing: return Tr::tr("There is no such file.");
    case Code::IsAFolder: return Tr::tr("That is a folder, not a file.");
    case Code::CannotRead: return Tr::tr("The file cannot be read (%1).");
    case Code::CannotWrite: return Tr::tr("The file cannot be written (%1).");
    case Code::CannotDelete: return Tr::tr("The file cannot be deleted (%1).");
    case Code::DataFolderNotWritable: return Tr::tr("The data folder is read-only, or the disk is full.");
    case Code::ChangedElsewhere:
        return Tr::tr("Another program has changed the file since it was opened. Save your version as a copy.");
    case Code::FileTooLarge: return Tr::tr("The file is larger than the limit of 64 MiB.");
    case Code::TooManyMoves: return Tr::tr("The match has more than the limit of 20 million moves.");
    case Code::TooManyNotes: return Tr::tr("The match has more than the limit of 40 million labels and marks.");
    case Code::TooLargeToWrite:
        return Tr::tr(
            "In this format it would be larger than the limit of 64 MiB. A Renju tree takes least room as .lib.");
    case Code::NameNotDecoded:
        return Tr::tr("The file's name is not valid UTF-8. Rename the file, or import the folder that holds it.");
    case Code::KindNotRead: return Tr::tr("Zhanqi does not read %1 files. It reads %2.");
    case Code::UnknownKind: return Tr::tr("Zhanqi does not read files of this kind. It reads %1.");
    case Code::LineTooLong: return Tr::tr("A line has more than the limit of 100,000 moves.");
    case Code::NotJson: return Tr::tr("The file is not valid UTF-8 JSON: it breaks at line %1, column %2.");
    case Code::WrongFormat: return Tr::tr("Its “format” is neither zhanqi-match nor zhanqi-formation.");
    case Code::NewerVersion:
        return Tr::tr("The file is from a newer Zhanqi: it has version %1, and this program reads up to version %2.");
    case Code::MissingKey: return Tr::tr("The key “%1” is missing.");
    case Code::BadValue: return Tr::tr("The value of “%1” is not valid.");
    case Code::UnknownGame: return Tr::tr("This program has no game called “%1”.");
    case Code::AtMove: return Tr::tr("Move %1 (%2): ");
    case Code::InVariation: return Tr::tr("Variation entry %1 (%2): ");
    case Code::NotAMatch: return Tr::tr("The file holds a formation, not a match.");
    case Code::NotAFormation: return Tr::tr("The file holds a match, not a formation.");
    case Code::CannotWriteFormat: return Tr::tr("This can only be saved as: %1");
    case Code::UnknownEncoding: return Tr::tr("There is no text encoding called “%1”.");
    case Code::TextTooLong: return Tr::tr("The text is longer than the limit of %1 characters for a formation.");
    case Code::NotQqFile: return Tr::tr("The file does not begin as a QQ %1 file does.");
    case Code::FileCutShort: return Tr::tr("The file is cut short after %1 bytes.");
    case Code::BadPieceCode: return Tr::tr("No piece has the code %1.");
    case Code::AtRecord: return Tr::tr("Record %1, after move %2: ");
    case Code::UnknownRecord: return Tr::tr("The record is of no known type.");
    case Code::BattleDisagrees: return Tr::tr("The recorded battle does not match the referee's.");
    case Code::FlagDisagrees: return Tr::tr("The recorded showing of a Flag does not match the referee's.");
    case Code::DefeatDisagrees: return Tr::tr("The file and the referee disagree on the defeat of %1.");
    case Code::TurnDisagrees: return Tr::tr("The file has %1 skip out of turn.");
    case Code::NotThatFormat: return Tr::tr("The file is not in the %1 format.");
    case Code::NoMoves: return Tr::tr("There are no moves.");
    case Code::SetUpAfterMoves: return Tr::tr("Stones can be set up only before the first move or variation.");
    case Code::StonesDoNotAlternate:
        return Tr::tr("This format needs stones that alternate, Black first. Use .zqm or .sgf for this position.");
    case Code::TextNotDecoded: return Tr::tr("Some text is not valid %1. Name the file's encoding to read it.");
    case Code::MoveNumberOutOfOrder: return Tr::tr("That number does not follow from the moves before it.");
    case Code::LineIsNoMove: return Tr::tr("A move is written x,y,time, and this line is not one.");
    case Code::OtherGamesSgf: return Tr::tr("This SGF is of another game than Gomoku: it says GM[%1].");
    case Code::StrayMoves: return Tr::tr("Moves outside the brackets of any game are left out, from byte %1.");
    case Code::TrailingBytes: return Tr::tr("The file goes on after its last move. All after byte %1 is left out.");
    case Code::InGame: return Tr::tr("Game %1: ");
    case Code::FirstOfSeveralGames: return Tr::tr("The file holds %1 games. Only the first is read.");
    case Code::WouldOverwriteSource:
        return Tr::tr("Writing over the original would lose some of what it holds, such as its other games. Choose "
                      "another name.");
    case Code::RenLibNeedsEmptyBoard:
        return Tr::tr("A RenLib library starts on an empty 15×15 board, with Black to move.");
    case Code::BranchesLeftOut: return Tr::tr("Branches left out because they cannot be played: %1. The first: ");

    case Code::NotAnEngine: return Tr::tr("An engine is a program whose file name starts with “pbrain-”.");
    case Code::EngineWontStart: return Tr::tr("The engine could not be started (%1).");
    case Code::EngineHung: return Tr::tr("The engine gave no answer within %1 seconds.");
    case Code::EngineDied: return Tr::tr("The engine quit without an answer.");
    case Code::EngineFlooded: return Tr::tr("The engine printed more than 1 MiB without an answer.");
    case Code::EngineRefused: return Tr::tr("The engine answered “%1”.");
    case Code::EnginePlayed: return Tr::tr("The engine played “%1”, which is illegal: ");
    case Code::EngineLacksSwap2: return Tr::tr("The engine does not know Swap2, so Zhanqi plays the opening for it.");
    }
    return {};
}

/// Arguments may come from a file, so they are kept short and free of control characters.
QString argumentText(const Reason& reason, std::size_t index) {
    constexpr std::size_t kLongest = 120;
    static const QRegularExpression controls(R"(\p{C})");
    const std::string& argument = reason.arguments.at(index);
    // Qt's catalogue has the system's commonest errors.
    const bool fromSystem =
        reason.code == Code::CannotRead || reason.code == Code::CannotWrite || reason.code == Code::CannotDelete;
    QString text = fromSystem ? QCoreApplication::translate("QIODevice", argument.c_str())
                              : QString::fromStdString(argument.substr(0, kLongest));
    return text.replace(controls, " ") + (!fromSystem && argument.size() > kLongest ? "…" : "");
}

} // namespace

QString reasonText(const Reason& reason) {
    QString text = wording(reason.code);
    if (reason.arguments.size() == 1) {
        text = text.arg(argumentText(reason, 0));
    } else if (reason.arguments.size() == 2) {
        text = text.arg(argumentText(reason, 0), argumentText(reason, 1));
    }
    return reason.cause.empty() ? text : text + reasonText(reason.cause.front());
}

QString fileProblemText(const QString& path, const Reason& reason) {
    return path + ": " + reasonText(reason);
}

} // namespace zhanqi
