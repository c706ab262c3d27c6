#pragma once

#include "core/formats/bytes.h"
#include "core/formats/losses.h"

#include <QSettings>

/// What a game adds to the files that are read and written, and to the programs that can play.
namespace zhanqi {

/// What a file holds, as far as its start tells.
enum class FileContent { Foreign, OneGame, SeveralGames, GameALine };

/// Its functions throw Refusal.
struct MatchFormat {
    QString extension;
    /// Empty where the game that the options ask for is picked from all that the file has.
    std::function<Document(const Source&, const Progress&)> parse;
    /// Empty if it is only read.
    std::function<QByteArray(const MatchRecord&)> write;
    /// Only where one game can simply follow another.
    std::function<void(const QByteArray&, const ReadOptions&, const MatchVisitor&, const Progress&)> visit;
    std::function<QStringList(const QByteArray&, const ReadOptions&, const Progress&)> titles;
    /// Only for a format that is made for large collections.
    std::function<void(QIODevice&, const ReadOptions&, const MatchVisitor&, const Progress&)> stream;
    /// Only where the extension does not tell. It gets kHeadBytes.
    std::function<FileContent(const QByteArray& head)> contentOf;
    SizeLimit limit;
    bool mayLeaveRulesUnsaid = false;
    /// Any bytes can begin it, even those that begin an archive.
    bool hasNoSignature = false;
    /// Reading it keeps all that writing it again needs, so an edited file can be saved where it is.
    bool savesInPlace = false;

    static constexpr qint64 kHeadBytes = 1 << 16;
};

/// It holds the pieces alone: the name is that of the file. Its functions throw Refusal.
struct FormationFormat {
    QString extension;
    FormationRecord (*parse)(const QByteArray&);
    QByteArray (*write)(const FormationRecord&);
};

/// Moves as plain text, for the clipboard and for lists of openings. Its functions throw Refusal.
struct TextNotation {
    /// The main line.
    QByteArray (*write)(const MatchRecord&);
    /// These two take the options of a game for what the text cannot say.
    Source (*sourceOfPaste)(const QString& text, const Options&);
    MatchRecord (*parseOpening)(const QString& line, const Options&);
};

/// A way in which other programs play.
struct EngineProtocol {
    /// With which their file names begin.
    QString prefix;
    /// Throws Refusal unless the path is that of such a program.
    std::shared_ptr<const Player> (*makePlayer)(const QString& program);
    /// Its move, with as much of its score and line as it tells. Throws Refusal.
    Analysis (*analyse)(const QString& program, const Observation&, const SearchLimits&, const std::stop_token&);
};

class GamePlugin {
public:
    const Game* game = nullptr;
    std::vector<MatchFormat> matchFormats;
    std::vector<FormationFormat> formationFormats;
    std::vector<TextNotation> notations;
    std::vector<EngineProtocol> engineProtocols;
    /// Of files that can hold its games and that we do not read. An import lists them, where it passes over a picture.
    QStringList unreadExtensions;
    /// Refusals of a file that other ReadOptions may avoid.
    std::vector<AnyEnum> avoidableRefusals;
    /// The keys of MatchRecord::extras that mark a match as one of a public database. See GameFingerprints.
    QStringList databaseKeys;
    /// What of the match would not read back from a file with that extension.
    Losses (*lossesIn)(const QString& extension, const MatchRecord&) = [](const QString&, const MatchRecord&) {
        return Losses();
    };
    /// If the line ends in a foul that loses only when it is claimed: the start under which it was not.
    std::optional<Start> (*overlookingFoul)(const Start&, std::span<const Move> line) =
        [](const Start&, std::span<const Move>) { return std::optional<Start>(); };
    /// Its part of upgradeMatch.
    void (*upgrade)(MatchRecord&, int version) = [](MatchRecord&, int) {};
    /// What its computers learn from a finished game, and what they recall of it as Observation::experience.
    void (*learn)(const MatchRecord&, QSettings& memory) = [](const MatchRecord&, QSettings&) {};
    AnyValue (*recall)(const Match&, const QSettings& memory) = [](const Match&, const QSettings&) {
        return AnyValue();
    };
};

/// Generated from ZHANQI_GAMES.
std::vector<const GamePlugin*> listedPlugins();
/// An empty one for a game that the build does not list.
const GamePlugin& pluginOf(const Game& game);
/// Throws Refusal unless the path is that of an engine for that game.
std::shared_ptr<const Player> makeEngine(const Game& game, const QString& program);

} // namespace zhanqi
