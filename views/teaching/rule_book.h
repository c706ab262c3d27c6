#pragma once

#include "core/game/game.h"

#include <QStringList>

class QTextDocument;

namespace zhanqi {

/// One page of a game's book, in the current language.
struct RulePage {
    QString part;
    QString title;
    /// What links and F1 call it by: topics, and the names of rule sets.
    QStringList anchors;
    QString markdown;
    /// The words of its figure's address, and its caption. Empty for a page without one.
    QStringList figure;
    QString caption;

    /// In any letter case, in its text or in the name of its part.
    bool mentions(const QString& words) const;
};

/// From resources/rules. In that Markdown a first-level heading begins a part, and a second-level one a page, which
/// may end with anchors, as `{#moves #classic}`. A page has at most one figure, written as a picture. Its address is
/// `army`, `battle/RULES/RULES`, `game/NAME` for one of resources/games, or the id of an exercise with any `/RULES`.
/// The real board draws them and the real referee plays them, so they cannot drift from the game.
std::vector<RulePage> loadRuleBook(const Game& game);

/// With a link to the next page, unless that is null. The link's address is "#next".
void typeset(QTextDocument& document, const RulePage& page, const RulePage* next);

} // namespace zhanqi
