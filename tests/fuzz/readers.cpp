#include "tests/fuzz/readers.h"

#include "core/formats/formation_json.h"
#include "core/formats/formation_text.h"
#include "core/formats/gomoku_lines.h"
#include "core/formats/match_json.h"
#include "core/formats/own_file.h"
#include "core/formats/qq_formation.h"
#include "core/formats/qq_replay.h"
#include "core/formats/renlib.h"
#include "core/formats/sgf.h"
#include "core/siguo/siguo_game.h"

#include <QMap>

namespace zhanqi::fuzz {
namespace {

Document readFormationText(const QByteArray& bytes) {
    const Game& game = siguo::game();
    return FormationRecord{&game, parseFormationText(*game.formationRules(), QString::fromUtf8(bytes))};
}

const QMap<QString, Document (*)(const QByteArray&)> kReaders{
    {"own", parseOwnFile},
    {"jgs", [](const QByteArray& bytes) -> Document { return parseQqReplay(bytes); }},
    {"jql", [](const QByteArray& bytes) -> Document { return parseQqFormation(bytes); }},
    {"formation_text", readFormationText},
    {"move_text", [](const QByteArray& bytes) -> Document { return parseMoveText(bytes); }},
    {"psq", [](const QByteArray& bytes) -> Document { return parsePsq(bytes); }},
    {"sgf", [](const QByteArray& bytes) -> Document { return parseSgf(bytes); }},
    // Under Renju, so that the judging of fouls is fuzzed too.
    {"lib", [](const QByteArray& bytes) -> Document { return parseRenLib(bytes, {.rules = "renju"}); }},
};

bool isSound(const MatchRecord& record) {
    if (record.game().formationRules() == nullptr && parseSgf(sgfBytes(record)).damage) {
        return false;
    }
    const auto again = std::get<MatchRecord>(parseOwnFile(matchBytes(record)));
    return !again.damage && again.match.start == record.match.start &&
           again.match.refereeAtEnd().history() == record.match.refereeAtEnd().history();
}

bool isSound(const FormationRecord& record) {
    if (const FormationRules* rules = record.game->formationRules()) {
        Random random(1);
        rules->parseComplete(rules->text(rules->fill(record.formation, random)));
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
