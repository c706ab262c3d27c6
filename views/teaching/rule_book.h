#pragma once

#include "views/game/game_look.h"

#include <QTextDocument>

namespace zhanqi {

struct RuleSection {
    QString title;
    /// What links call it by: topics, and the names of rule sets.
    QStringList anchors;
    /// Of its heading in the document.
    int position = 0;
};

/// Fills the document from resources/rules in the current language, and returns its contents.
///
/// In that Markdown, a heading may end with anchors, as `{#moves #classic}`. A picture is `board` or the id of an
/// exercise, and a line `{battles RULES}` becomes a table. Pictures are drawn by the real board and tables are filled
/// in by the real referee, so neither can drift from the game.
std::vector<RuleSection> loadRules(QTextDocument& document, const GameLook& look);

} // namespace zhanqi
