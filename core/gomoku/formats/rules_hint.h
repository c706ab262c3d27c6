#pragma once

#include "core/gomoku/grid.h"
#include "core/record/records.h"

namespace zhanqi::gomoku {

/// What a file says of its rules: nothing that we know, rules of ours, or why we cannot play them.
using RulesHint = std::variant<std::monostate, Rules, AnyEnum>;

/// From the name of a rule set, an opening rule or a league, or from a number of the Gomocup protocol.
RulesHint rulesHintIn(const QString& text);
/// A match with no moves. `size` is what the file says, or 0. Rules that we do not play throw Refusal, unless the
/// user's come before them.
MatchRecord emptyMatch(const ReadOptions& options, int size = 0, const RulesHint& hint = {});
/// Whether neither the file nor the user has named the rules that emptyMatch gave it.
bool areRulesAssumed(const MatchRecord& record, const ReadOptions& options, const RulesHint& hint);
/// Adds the warning Code::RulesInDoubt if the main line would end otherwise under other rules, unless it ends as the
/// file says. `stated` is the file's winner, kNoSeat being a draw.
void warnIfRulesMatter(MatchRecord& record, std::optional<Seat> stated);

} // namespace zhanqi::gomoku
