#include "core/formats/gomoku/rules_hint.h"

#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/rule_number.h"

#include <QRegularExpression>

namespace zhanqi::gomoku {

RulesHint rulesHintIn(const QString& text) {
    bool isNumber = false;
    if (const int number = text.trimmed().toInt(&isNumber); isNumber) {
        const std::variant<Rules, AnyEnum> rules = rulesNumbered(number);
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
    const auto* notPlayed = std::get_if<AnyEnum>(&hint);
    std::string rules = options.rules;
    if (rules.empty() && notPlayed != nullptr) {
        throw Refusal(*notPlayed);
    }
    if (const auto* hinted = std::get_if<Rules>(&hint); rules.empty() && hinted != nullptr) {
        rules = game().info().rules()[static_cast<int>(*hinted)];
    }
    Options chosen{{kRules, rules}};
    if (const int width = size == 0 ? options.size : size; width != 0) {
        chosen.set(kSize, width);
    }
    MatchRecord record(game(), game().blankStart(chosen));
    if (notPlayed != nullptr) {
        record.warnings.emplace_back(*notPlayed);
    }
    return record;
}

} // namespace zhanqi::gomoku
