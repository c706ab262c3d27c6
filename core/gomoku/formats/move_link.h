#pragma once

#include <QString>

#include <array>

namespace zhanqi::gomoku {

/// What a text says of a game once any link in it has been read. Each part is move text.
struct LinkedMoves {
    QString moves;
    /// Set-up stones, by colour.
    std::array<QString, 2> stones;
    bool isFromLink = false;
};

/// The game in the text's first link, if that has a form that we know, or else the text without the link. The link is
/// never opened.
LinkedMoves withLinkResolved(QString text);

} // namespace zhanqi::gomoku
