#include "core/siguo/diagram.h"

#include "core/siguo/board.h"

namespace zhanqi::siguo {
namespace {

std::string cellText(const Snapshot& snapshot, Point point) {
    if (point == kNoPoint) {
        return "  ";
    }
    if (const PieceId piece = snapshot.pieceAt(point); piece != kNoPiece) {
        const Kind kind = snapshot.pieces[piece].kind;
        return {std::string_view("senw")[seatOf(piece)], kind == kHiddenKind ? '?' : kind};
    }
    switch (Board::get().terrain(point)) {
    case Terrain::Camp: return "()";
    case Terrain::Headquarters: return "[]";
    case Terrain::Post: break;
    }
    return " .";
}

} // namespace

std::string drawDiagram(const Snapshot& snapshot) {
    std::string text;
    for (int y = kGridSize - 1; y >= 0; --y) {
        text += (y < 9 ? " " : "") + std::to_string(y + 1);
        for (int x = 0; x < kGridSize; ++x) {
            text += ' ' + cellText(snapshot, Board::get().at({x, y}));
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    text += "  ";
    for (int x = 0; x < kGridSize; ++x) {
        text += {' ', ' ', static_cast<char>('a' + x)};
    }
    return text + '\n';
}

} // namespace zhanqi::siguo
