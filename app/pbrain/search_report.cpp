#include "app/pbrain/search_report.h"

#include "core/gomoku/symmetry.h"
#include "core/gomoku/threats/tactics.h"

#include <cmath>

namespace zhanqi::pbrain {
namespace {

std::string provenText(int movesToFive) {
    return (movesToFive > 0 ? "+M" : "-M") + std::to_string(std::abs(movesToFive));
}

/// Yixin-Board sends the row first, so its board is ours mirrored in a diagonal.
std::string nameInYixinBoard(Point point, int size) {
    return gomoku::nameOf(gomoku::pointFromTop(gomoku::yFromTop(point, size), gomoku::xOf(point), size));
}

std::string lineText(const Appraisal& appraisal, int size) {
    std::string text =
        appraisal.winIn != 0 ? provenText(appraisal.winIn) : std::to_string(std::lround(100 * appraisal.score)) + '%';
    for (const Move& move : appraisal.line) {
        text += ' ' + nameInYixinBoard(move.to, size);
    }
    return text;
}

} // namespace

std::string pointText(Point point, int size) {
    return std::to_string(gomoku::xOf(point)) + ',' + std::to_string(gomoku::yFromTop(point, size));
}

std::string summaryOf(const gomoku::SearchResult& result, int size, long long milliseconds) {
    const int score = result.moves.front().score;
    std::string line;
    for (const Point point : result.moves.front().line) {
        line += ' ' + pointText(point, size);
    }
    return "MESSAGE depth " + std::to_string(result.depth) + " score " +
           (gomoku::isDecided(score) ? provenText(gomoku::movesToFive(score)) : std::to_string(score)) + " nodes " +
           std::to_string(result.nodes) + " time " + std::to_string(milliseconds) + " pv" + line;
}

std::string realtimeReport(const Analysis& analysis, const gomoku::ThreatBoard& board, bool hasAllThatHold,
                           const std::vector<Point>& blocked, long long milliseconds) {
    constexpr std::size_t kMostLines = 20;
    const int size = board.grid().size();
    std::string text = "MESSAGE REALTIME REFRESH";
    std::vector<Point> notLost = blocked;
    std::ranges::transform(analysis.moves, std::back_inserter(notLost),
                           [](const Appraisal& any) { return any.move.to; });
    for (const Point point : hasAllThatHold ? gomoku::legalPoints(board) : std::vector<Point>()) {
        // The analysis has only one of the moves that are alike by symmetry.
        if (!gomoku::distinctPoints(board.grid(), {point}, notLost).empty()) {
            text += "\nMESSAGE REALTIME LOSE " + pointText(point, size);
        }
    }
    for (const Appraisal& appraisal : analysis.moves) {
        const std::string point = pointText(appraisal.move.to, size);
        text += appraisal.winIn < 0 ? "\nMESSAGE REALTIME LOSE " + point
                                    : "\nMESSAGE REALTIME POS " + point + "\nMESSAGE REALTIME DONE " + point;
    }
    if (!analysis.moves.empty()) {
        text += "\nMESSAGE REALTIME BEST " + pointText(analysis.moves.front().move.to, size);
    }
    text += "\nMESSAGE depth " + std::to_string(analysis.depth) + " nodes " + std::to_string(analysis.nodes) +
            " time " + std::to_string(milliseconds);
    for (std::size_t place = 0; place < std::min(analysis.moves.size(), kMostLines); ++place) {
        text += "\nMESSAGE (" + std::to_string(place + 1) + ") " + lineText(analysis.moves[place], size);
    }
    return text;
}

} // namespace zhanqi::pbrain
