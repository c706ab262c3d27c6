#include "tests/fuzz/readers.h"

#include "core/backup/backup_file.h"
#include "core/formats/draft.h"
#include "core/formats/files.h"
#include "core/formats/fingerprints.h"
#include "core/formats/formation_json.h"
#include "core/formats/formation_text.h"
#include "core/formats/match_json.h"
#include "core/formats/own_file.h"
#include "core/gomoku/formats/renlib.h"
#include "core/gomoku/formats/sgf.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/stone_set_up.h"
#include "core/registry.h"
#include "core/siguo/siguo_game.h"

#include <QMap>
#include <QTemporaryDir>

namespace zhanqi::fuzz {
namespace {

Document readFormationText(const QByteArray& bytes) {
    return FormationRecord{&siguo::game(),
                           siguo::setUp().rules().parseTyped(plainFormationText(QString::fromUtf8(bytes)))};
}

/// The edits, then a NUL, then the file that they apply to.
Document readDraft(const QByteArray& bytes) {
    const qsizetype end = bytes.contains('\0') ? bytes.indexOf('\0') : bytes.size();
    const auto work = parseDraft({bytes.left(end), bytes.mid(end + 1)});
    const auto* match = std::get_if<EditedMatch>(&work);
    return match != nullptr ? Document(match->record) : std::get<FormationRecord>(work);
}

/// Reads every game, as an import does, and gives the last.
Document readSgf(const QByteArray& bytes) {
    const auto readOne = [](const std::function<MatchRecord()>& read, int /*number*/) {
        try {
            read();
        } catch (const Refusal&) {
            // One bad game does not end an import.
        }
    };
    gomoku::visitSgfGames(bytes, {}, readOne);
    return gomoku::parseSgf(bytes, {.gameIndex = static_cast<int>(gomoku::sgfTitles(bytes, {}).size()) - 1});
}

using Reader = std::function<Document(const QByteArray&)>;

Reader readerOf(const QString& extension) {
    return [extension](const QByteArray& bytes) { return parseDocument({"input." + extension, bytes}); };
}

/// Likewise for any other format of several games.
Reader collectionReaderOf(const QString& extension) {
    return [extension](const QByteArray& bytes) {
        std::optional<MatchRecord> last;
        visitMatches({"input." + extension, bytes}, [&](const std::function<MatchRecord()>& read, int /*number*/) {
            try {
                last = read();
                fingerprintsOf(*last);
            } catch (const Refusal&) {
                // One bad game does not end an import.
            }
        });
        return last ? Document(std::move(*last)) : parseDocument({"input." + extension, bytes});
    };
}

Document readOpening(const QByteArray& bytes) {
    return pluginOf(*findGame("gomoku")).notations.front().parseOpening(QString::fromUtf8(bytes), {{kSize, "20"}});
}

/// Gives the first file that it holds.
Document readBackup(const QByteArray& bytes) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("input.zqb"));
    openOrRefuse(file, QIODevice::WriteOnly | QIODevice::Unbuffered);
    writeOrRefuse(file, bytes);
    const QDir unpacked(folder.filePath("unpacked"));
    return readDocument(unpacked.filePath(unpackFiles(file.fileName(), unpacked, {}).value(0)));
}

const QMap<QString, Reader> kReaders{
    {"own", readerOf("zqm")},
    {"draft", readDraft},
    {"jgs", readerOf("jgs")},
    {"jql", readerOf("jql")},
    {"formation_text", readFormationText},
    {"move_text", readerOf("txt")},
    {"psq", readerOf("psq")},
    {"pos", readerOf("pos")},
    {"sgf", readSgf},
    {"lib", readerOf("lib")},
    {"rec", readerOf("rec")},
    {"sav", readerOf("sav")},
    {"link", readerOf("txt")},
    {"openings", readOpening},
    {"playok", collectionReaderOf("txt")},
    {"contest", collectionReaderOf("txt")},
    {"rif", collectionReaderOf("rif")},
    {"zqc", collectionReaderOf("zqc")},
    {"zqb", readBackup},
};

bool survivesGomokuFormats(const MatchRecord& record) {
    const Start& start = record.match.start;
    const bool fitsRenLib = gomoku::sizeOf(start) == 15 && start.first == 0 && !gomoku::setUp().isComposed(start);
    return !gomoku::parseSgf(gomoku::sgfBytes(record)).damage &&
           !(fitsRenLib && gomoku::parseRenLib(gomoku::renLibBytes(record), {.rules = start.rules()}).damage);
}

bool isSound(const MatchRecord& record) {
    if (&record.game() == &gomoku::game() && !survivesGomokuFormats(record)) {
        return false;
    }
    const auto again = std::get<MatchRecord>(parseOwnFile(matchBytes(record)));
    return !again.damage && again.match.start == record.match.start &&
           again.match.refereeAtEnd().history() == record.match.refereeAtEnd().history();
}

bool isSound(const FormationRecord& record) {
    if (const auto* armies = dynamic_cast<const ArmySetUp*>(&record.game->setUp())) {
        const FormationRules& rules = armies->rules();
        Random random(1);
        rules.parseComplete(rules.text(rules.fill(record.formation, random)));
    }
    return std::get<FormationRecord>(parseOwnFile(formationBytes(record))).snapshot() == record.snapshot();
}

} // namespace

QStringList readerNames() {
    return kReaders.keys();
}

bool survives(const QString& reader, const QByteArray& bytes) {
    std::optional<Document> document;
    try {
        document = kReaders[reader](bytes);
        return std::visit([](const auto& record) { return isSound(record); }, *document);
    } catch (const Refusal&) {
        return !document;
    }
}

} // namespace zhanqi::fuzz
