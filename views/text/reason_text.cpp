#include "views/text/reason_text.h"

#include "views/text/tr.h"

#include <QRegularExpression>

namespace zhanqi {

/// Generated from ZHANQI_GAMES.
std::vector<const ReasonWording*> listedReasons();

namespace {

QString sharedText(Code code) {
    switch (code) {
    case Code::GameOver: return Tr::tr("The game is over.");
    case Code::NotAMove: return Tr::tr("That is not a move on this board.");
    case Code::NoPieceThere: return Tr::tr("There is no piece on %1.");
    case Code::NotYourPiece: return Tr::tr("That is not your piece.");
    case Code::NotYourTurn: return Tr::tr("It is not your turn.");
    case Code::SeatNotPlaying: return Tr::tr("That player is not in the game.");
    case Code::OwnPieceThere: return Tr::tr("You cannot attack your own piece.");
    case Code::UnknownRules: return Tr::tr("There are no rules called “%1”.");
    case Code::UnknownSeat: return Tr::tr("There is no seat called “%1”.");
    case Code::FirstSeatAbsent: return Tr::tr("The first mover, %1, has no formation.");
    case Code::InFormationOf: return Tr::tr("Formation of %1: ");
    case Code::FormationLength: return Tr::tr("The formation has %1 entries, but needs %2, any camps included.");
    case Code::UnknownPiece: return Tr::tr("“%1” is not a piece.");
    case Code::TooManyOfPiece: return Tr::tr("There are too many of the piece “%1”: an army has %2.");
    case Code::FormationUnfinished: return Tr::tr("The formation is unfinished. Pieces still to place: %1.");
    case Code::CampStartsEmpty: return Tr::tr("Camps must be empty at the start.");
    case Code::PlaceMarkedAsCamp: return Tr::tr("A camp is marked where a piece must stand.");
    case Code::OutsideOwnArea: return Tr::tr("Set up your pieces in your own area.");

    case Code::OutOfMemory: return Tr::tr("There is not enough memory.");
    case Code::InternalError: return Tr::tr("Zhanqi has run into an error (%1).");

    case Code::FileMissing: return Tr::tr("There is no such file.");
    case Code::IsAFolder: return Tr::tr("That is a folder, not a file.");
    case Code::CannotRead: return Tr::tr("The file cannot be read (%1).");
    case Code::CannotWrite: return Tr::tr("The file cannot be written (%1).");
    case Code::CannotDelete: return Tr::tr("The file cannot be deleted (%1).");
    case Code::DataFolderNotWritable: return Tr::tr("The data folder is read-only, or the disk is full.");
    case Code::ChangedElsewhere:
        return Tr::tr("Another program has changed the file since it was opened. Save your version as a copy.");
    case Code::FileTooLarge: return Tr::tr("The file is too large: the limit is 64 MiB.");
    case Code::TooManyMoves: return Tr::tr("The game is too large: the limit is 20 million moves.");
    case Code::TooManyNotes: return Tr::tr("The game is too large: the limit is 40 million labels and marks.");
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
    case Code::NoMoves: return Tr::tr("There are no moves.");
    case Code::NotAMatch: return Tr::tr("That is a formation, not a game.");
    case Code::NotAFormation: return Tr::tr("That is a game, not a formation.");
    case Code::CannotWriteFormat: return Tr::tr("This can only be saved as: %1");
    case Code::UnknownEncoding: return Tr::tr("There is no text encoding called “%1”.");
    case Code::TextTooLong: return Tr::tr("The text is longer than the limit of %1 characters for a formation.");
    case Code::FileCutShort: return Tr::tr("The file is cut short after %1 bytes.");
    case Code::TextNotDecoded: return Tr::tr("Some text is not valid %1. Name the file's encoding to read it.");
    case Code::InGame: return Tr::tr("Game %1: ");
    case Code::FirstOfSeveralGames: return Tr::tr("The file holds %1 games. Only the first is read.");
    case Code::TooLargeToMerge: return Tr::tr("Together the files are larger than the limit of 64 MiB.");
    case Code::StartsDiffer:
        return Tr::tr("Games can be merged only if they have the same rules, board and starting position.");
    case Code::WouldOverwriteSource:
        return Tr::tr("Writing over the original would lose some of what it holds, such as its other games. Choose "
                      "another name.");
    case Code::CollectionTooLarge: return Tr::tr("The file is too large: the limit for a .rif is 256 MiB.");
    case Code::GoesOnAfterEnd: return Tr::tr("The moves after the end of the game, from number %1, are left out.");
    case Code::AtLine: return Tr::tr("Line %1: ");
    case Code::InFile: return Tr::tr("File %1: ");
    case Code::NotGames: return Tr::tr("The file does not hold games that Zhanqi can read.");
    case Code::NoGameRead: return Tr::tr("No game in the file can be read. ");
    case Code::Packed: return Tr::tr("The file is compressed. Unpack it first.");
    case Code::RulesInDoubt:
        return Tr::tr("The file does not say its rules, and the result depends on them. Name the rules to read it.");
    case Code::RulesNeeded:
        return Tr::tr("Nothing is taken from the file: it does not say its rules, and a result depends on them. Name "
                      "them with --rules.");
    case Code::MoreProblems: return Tr::tr("And %1 more, which are not listed.");

    case Code::IndexDamaged: return Tr::tr("The library's index was damaged. It is rebuilt from your games.");
    case Code::IndexFailed: return Tr::tr("The library's index cannot be used (%1). Your games are not affected.");
    case Code::IndexNotWritable: return Tr::tr("The disk is full or read-only: %1");
    case Code::IndexInMemory:
        return Tr::tr("The library's index cannot be saved, so your games are read again at every start. ");
    case Code::SettingsDamaged: return Tr::tr("The file is damaged or cut short, so entries may be missing.");
    case Code::SettingsRepaired:
        return Tr::tr("The file was damaged or cut short. Its entries are restored as far as they could be, and the "
                      "damaged file is kept as %1");
    case Code::TagsLeadNowhere:
        return Tr::tr(
            "Another program took lines out of this collection or moved them, so some tags no longer lead to a "
            "game. Games affected: %1. Their tags are still in tags.ini.");
    case Code::NameNotPortable: return Tr::tr("The file is left out, since not every system allows its name.");
    case Code::RatedGameRunning:
        return Tr::tr("This rated game is still being played. You can open it once it has ended.");
    case Code::RatedGameElsewhere:
        return Tr::tr("You have an unfinished rated game in another Zhanqi window. Finish that first. If the window is "
                      "closed, restart Zhanqi to get the game back.");
    case Code::KeptOverBackup: return Tr::tr("The backup has another version of this file. The one here is kept.");
    case Code::AlreadyAVariation: return Tr::tr("That move is a variation here already. Delete it first.");
    case Code::TooManyProblems: return Tr::tr("A set can have at most %1 problems or lines.");
    case Code::NothingToDrill: return Tr::tr("The tree has no move for that side from here on.");
    case Code::NotAProblemSet: return Tr::tr("Its “format” is not zhanqi-problems.");
    case Code::InProblem: return Tr::tr("Problem %1: ");
    case Code::NoSolution: return Tr::tr("It has no solution.");
    case Code::ProfileInUse: return Tr::tr("Another window is using that profile.");
    case Code::NotABackup: return Tr::tr("The file is not a backup made by Zhanqi.");
    case Code::BackupDamaged: return Tr::tr("The backup is damaged or cut short. Nothing was restored.");
    }
    return {};
}

QString sharedTopic(Code code) {
    switch (code) {
    case Code::NotYourPiece:
    case Code::NotYourTurn: return "moves";
    case Code::OwnPieceThere: return "battles";
    case Code::CampStartsEmpty:
    case Code::OutsideOwnArea: return "army";
    default: return {};
    }
}

class SharedReasons final : public ReasonsOf<Code> {
    QString textOf(Code code) const override { return sharedText(code); }
    QString topicOf(Code code) const override { return sharedTopic(code); }
};

std::vector<const ReasonWording*>& gamesWordings() {
    static std::vector<const ReasonWording*> all = listedReasons();
    return all;
}

const ReasonWording& wordingOf(AnyEnum code) {
    static const SharedReasons shared;
    const auto found =
        std::ranges::find_if(gamesWordings(), [&](const ReasonWording* each) { return each->covers(code); });
    return found == gamesWordings().end() ? static_cast<const ReasonWording&>(shared) : **found;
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

void addReasons(const ReasonWording& wording) {
    gamesWordings().push_back(&wording);
}

QString ruleTopic(AnyEnum code) {
    return wordingOf(code).topic(code);
}

QString gamesLossName(AnyEnum loss) {
    QString name;
    for (const ReasonWording* wording : gamesWordings()) {
        name += wording->lossName(loss);
    }
    return name;
}

QString reasonText(const Reason& reason) {
    QString text = wordingOf(reason.code).text(reason.code);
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
