#include "core/sanguo/diagram.h"

#include "core/sanguo/board.h"
#include "core/sanguo/sanguo_detail.h"

namespace zhanqi::sanguo {
namespace {

std::string cellText(const Snapshot& snapshot, Point point) {
    if (const PieceId piece = snapshot.pieceAt(point); piece != kNoPiece) {
        const SeenPiece& seen = snapshot.pieces[piece];
        return {std::string_view("wsu")[seen.seat], seen.kind == kHiddenKind ? '?' : seen.kind};
    }
    return {std::string_view("**.oo")[static_cast<int>(kSites[point].terrain)]};
}

} // namespace

std::string drawDiagram(const Snapshot& snapshot) {
    constexpr int kMiddleColumn = 43;
    const bool withCamps = detailOf(snapshot).count && !detailOf(snapshot).count->byTerritory;
    std::string text;
    for (int r = kReach - 1; r > -kReach; --r) {
        std::string line;
        for (int q = 1 - kReach; q < kReach; ++q) {
            if (const Point point = pointAt({q, r}); isOnBoard(point, withCamps)) {
                line = line.empty() ? nameOf(point) : line;
                line.resize(kMiddleColumn + 4 * q + 2 * r, ' ');
                line += cellText(snapshot, point);
            }
        }
        text += line.empty() ? line : line + '\n';
    }
    return text;
}

} // namespace zhanqi::sanguo
