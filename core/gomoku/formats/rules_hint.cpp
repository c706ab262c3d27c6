#include "core/gomoku/formats/rules_hint.h"

#include "core/gomoku/fouls.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/rule_number.h"
#include "core/gomoku/stone_set_up.h"

#include <QRegularExpression>

namespace zhanqi::gomoku {

namespace {

/// Only two things tell our rules apart: six in a row, and a foul with which the moves end.
bool endsByTheRules(const Match& match) {
    Grid grid(Rules::Renju, sizeOf(match.start));
    const Stones stones = stonesOf(match.start);
    for (const Colour colour : {Black, White}) {
        for (const Point point : stones[colour]) {
            grid.set(point, colour);
        }
    }
    std::vector<Move> line = match.tree.mainLine();
    std::erase_if(line, [](const Move& move) { return !game().isNumbered(move); });
    auto turn = static_cast<Colour>(match.start.first);
    for (const Move& move : line) {
        if (move.namesPoint()) {
            const auto hasRow = [&](int shortest, int longest) {
                return std::ranges::any_of(kDirections, [&](int direction) {
                    const int length = grid.rowLength(move.to, turn, direction);
                    return length >= shortest && length <= longest;
                });
            };
            const bool mayFoul = &move == &line.back() && turn == Black && grid.size() == kRenjuSize;
            if ((hasRow(6, kLargestSize) && !hasRow(5, 5)) || (mayFoul && foulAt(grid, move.to))) {
                return true;
            }
            grid.set(move.to, turn);
        }
        turn = other(turn);
    }
    return false;
}

} // namespace

RulesHint rulesHintIn(const QString& text) {
    bool isNumber = false;
    if (const int number = text.trimmed().toInt(&isNumber); isNumber) {
        const std::variant<Rules, AnyEnum> rules = rulesNumbered(number, Dialect::YixinBoard);
        if (const auto* why = std::get_if<AnyEnum>(&rules)) {
            return *why == Code::UnknownRules ? RulesHint() : *why;
        }
        return std::get<Rules>(rules);
    }
    const auto words = [](const char* pattern) {
        return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
    };
    // The first that fits counts, so that "Standard Renju" is Renju.
    static const std::array<std::pair<QRegularExpression, RulesHint>, 5> hints{{
        {words("(?<![a-z])caro(?![a-z])"), GomokuCode::CaroNotPlayed},
        {words("continuous"), GomokuCode::ContinuousNotPlayed},
        {words("renju|(?<![a-z])rif(?![a-z])|yamaguchi|sakata|soos.{0,2}rv|taraguchi|tarannikov|j.{1,2}nsson|"
               "连珠|連珠|有禁|山口|索索夫|塔拉|五手.打"),
         Rules::Renju},
        {words("freestyle|无禁|無禁"), Rules::Freestyle},
        {words("standard"), Rules::Standard},
    }};
    for (const auto& [pattern, hint] : hints) {
        if (pattern.match(text).hasMatch()) {
            return hint;
        }
    }
    return {};
}

MatchRecord emptyMatch(const ReadOptions& options, int size, const RulesHint& hint) {
    const bool overrides = !options.rules.empty() && options.rulesUse == ReadOptions::RulesUse::Always;
    const auto* notPlayed = std::get_if<AnyEnum>(&hint);
    if (notPlayed != nullptr && !overrides) {
        throw Refusal(*notPlayed);
    }
    Options chosen;
    if (const int width = size == 0 ? options.size : size; width != 0) {
        chosen.set(kSize, width);
    }
    if (const auto* hinted = std::get_if<Rules>(&hint); hinted != nullptr && !overrides) {
        chosen.set(kRules, game().info().rules()[static_cast<int>(*hinted)]);
    } else if (overrides ||
               (game().info().option(kRules)->offers(options.rules) && game().allows(chosen, kRules, options.rules))) {
        chosen.set(kRules, options.rules);
    }
    MatchRecord record(game(), game().blankStart(chosen));
    if (notPlayed != nullptr) {
        record.warnings.emplace_back(*notPlayed);
    }
    return record;
}

bool areRulesAssumed(const MatchRecord& record, const ReadOptions& options, const RulesHint& hint) {
    return std::holds_alternative<std::monostate>(hint) &&
           (record.match.start.rules() != options.rules || options.rulesUse == ReadOptions::RulesUse::AsAGuess);
}

void warnIfRulesMatter(MatchRecord& record, std::optional<Seat> stated) {
    if (!endsByTheRules(record.match)) {
        return;
    }
    const std::optional<Outcome> outcome = record.match.refereeAtEnd().snapshot(kReferee).outcome;
    if (record.damage || !outcome || stated != (outcome->winners.empty() ? kNoSeat : outcome->winners.front())) {
        record.warnings.emplace_back(Code::RulesInDoubt);
    }
}

} // namespace zhanqi::gomoku
