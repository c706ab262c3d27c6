#include "core/formats/files.h"
#include "core/gomoku/engines/engine_player.h"
#include "core/gomoku/engines/engine_report.h"
#include "core/gomoku/formats/capacity.h"
#include "core/gomoku/formats/losing_moves.h"
#include "core/gomoku/formats/move_text.h"
#include "core/gomoku/formats/pos.h"
#include "core/gomoku/formats/psq.h"
#include "core/gomoku/formats/renlib.h"
#include "core/gomoku/formats/rif.h"
#include "core/gomoku/formats/sav.h"
#include "core/gomoku/formats/sgf.h"
#include "core/gomoku/formats/text_file.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/unclaimed_fouls.h"

namespace zhanqi::gomoku {
namespace {

/// For a format whose files are too small to need progress.
template <auto parse> Document atOnce(const Source& source, const Progress& /*progress*/) {
    return parse(source.bytes, source.options);
}

template <auto parse> Document withProgress(const Source& source, const Progress& progress) {
    return parse(source.bytes, source.options, progress);
}

std::vector<MatchFormat> matchFormats() {
    const auto rec = [](const Source& source, const Progress& /*progress*/) { return parseRec(source); };
    const auto ofText = [](const QByteArray& head) { return textKindOf(head); };
    const auto ofXml = [](const QByteArray& head) {
        return beginsLikeRif(head) ? FileContent::SeveralGames : FileContent::Foreign;
    };
    const SizeLimit database{kMaxRifBytes, Code::CollectionTooLarge};
    return {{.extension = "sgf",
             .parse = withProgress<parseSgf>,
             .write = sgfBytes,
             .visit = visitSgfGames,
             .titles = sgfTitles,
             .mayLeaveRulesUnsaid = true,
             .savesInPlace = true},
            {.extension = "lib", .parse = withProgress<parseRenLib>, .write = renLibBytes, .savesInPlace = true},
            {.extension = "psq", .parse = atOnce<parsePsq>, .write = psqBytes, .mayLeaveRulesUnsaid = true},
            {.extension = "txt",
             .write = moveTextBytes,
             .visit = visitTextGames,
             .contentOf = ofText,
             .mayLeaveRulesUnsaid = true},
            {.extension = "pos", .parse = atOnce<parsePos>, .mayLeaveRulesUnsaid = true, .hasNoSignature = true},
            {.extension = "rec", .parse = rec, .mayLeaveRulesUnsaid = true},
            {.extension = "sav", .parse = atOnce<parseSav>, .mayLeaveRulesUnsaid = true},
            {.extension = "rif", .stream = visitRifGames, .limit = database},
            {.extension = "xml", .stream = visitRifGames, .contentOf = ofXml, .limit = database}};
}

Source sourceOfPaste(const QString& text, const Options& options) {
    // Moves that were played on the usual board must fit, though the last game was on a smaller one.
    return sourceOfText(text, {.rules = options.rules(),
                               .size = std::max(options.number(kSize), kRenjuSize),
                               .rulesUse = ReadOptions::RulesUse::AsAGuess});
}

/// Move text, or Piskvork's offsets from the centre.
MatchRecord parseOpening(const QString& line, const Options& options) {
    std::optional<MatchRecord> offsets = parseOffsets(line, readOptionsFor(options));
    return offsets ? std::move(*offsets) : parseMatch(sourceOfText(line, readOptionsFor(options)));
}

Analysis analyseWithEngine(const QString& program, const Observation& known, const SearchLimits& limits,
                           const std::stop_token& stop) {
    QStringList messages;
    const Move move = EnginePlayer(program).choose(known, limits, stop, messages).move;
    return analysisIn(messages, move, known.snapshot);
}

std::shared_ptr<const Player> makeGomocupPlayer(const QString& program) {
    return std::make_shared<const EnginePlayer>(program);
}

} // namespace

const GamePlugin& plugin() {
    using enum GomokuCode;
    static const GamePlugin gomoku{.game = &game(),
                                   .matchFormats = matchFormats(),
                                   .notations = {{moveTextBytes, sourceOfPaste, parseOpening}},
                                   .engineProtocols = {{"pbrain-", makeGomocupPlayer, analyseWithEngine}},
                                   .unreadExtensions = {"bdt", "wzq", "ren", "rdf", "pgn", "db"},
                                   .avoidableRefusals = {CaroNotPlayed, ContinuousNotPlayed, RenjuIs15},
                                   .databaseKeys = {kRenjuNetKey},
                                   .lossesIn = lossesIn,
                                   .overlookingFoul = overlookingFoul,
                                   .upgrade = upgradeRenjuNetMatch,
                                   .learn = rememberLosingMoves,
                                   .recall = recallLosingMoves};
    return gomoku;
}

} // namespace zhanqi::gomoku
