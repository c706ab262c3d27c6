#include "core/gomoku/formats/position_text.h"

#include "core/formats/files.h"
#include "core/gomoku/formats/move_text.h"
#include "core/gomoku/formats/text_file.h"
#include "core/gomoku/gomoku_game.h"

namespace zhanqi::gomoku {

QString positionAsText(Start position) {
    position.options.set(kRules, "standard");
    return QString(moveTextBytes({game(), position})).trimmed();
}

Start positionFromText(const QString& text, int size) {
    const MatchRecord pasted = parseMatch(sourceOfText(text, {.rules = "standard", .size = size}));
    if (pasted.damage) {
        throw Refusal(*pasted.damage);
    }
    return positionOf(pasted.match.refereeAtEnd().snapshot(kReferee));
}

} // namespace zhanqi::gomoku
