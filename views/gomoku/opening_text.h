#pragma once

#include "core/gomoku/gomoku_detail.h"

#include <QString>

namespace zhanqi::gomoku {

/// The name alone, and with a few words on it.
QString openingRuleName(OpeningRule rule);
QString openingRuleDescription(OpeningRule rule);
/// For a code of openingCode. Empty for any other text.
QString namedOpeningTitle(const std::string& code);
/// The rule, if there is one, and which of the 26 openings the stones make, if any.
QString openingTitle(const Snapshot& snapshot);
/// What the rule asks next, as an order. Empty once it is over.
QString openingInstruction(const Opening& opening);

} // namespace zhanqi::gomoku
