#pragma once

#include "core/formats/records.h"
#include "core/gomoku/grid.h"

namespace zhanqi::gomoku {

/// What a file says of its rules: nothing that we know, rules of ours, or why we cannot play them.
using RulesHint = std::variant<std::monostate, Rules, AnyEnum>;

/// From the name of a rule set, an opening rule or a league, or from a number of the Gomocup protocol.
RulesHint rulesHintIn(const QString& text);
/// A match with no moves. `size` is what the file says, or 0. The user's rules come before the file's hint; without
/// them, rules that we do not play throw Refusal.
MatchRecord emptyMatch(const ReadOptions& options, int size = 0, const RulesHint& hint = {});

} // namespace zhanqi::gomoku
