#include "app/train/gomoku/commands.h"
#include "core/gomoku/fouls.h"
#include "core/gomoku/search/score.h"
#include "core/gomoku/search/search.h"

#include <fstream>
#include <iostream>
#include <sstream>

namespace zhanqi::gomoku::train {
namespace {

/// Finding a win again may take this many times as long as finding it first.
constexpr int kReproofTimeFactor = 10;
constexpr int kExtraDepths = 20;

/// Black's stones, White's and the side to move, parted by tabs. Further fields are not looked at.
ThreatBoard puzzleFrom(const std::string& line) {
    Grid grid(Rules::Renju, kRenjuSize);
    std::istringstream fields(line);
    std::string field;
    for (const Colour colour : {Black, White}) {
        std::getline(fields, field, '\t');
        std::istringstream names(field);
        for (std::string name; names >> name;) {
            const Point point = pointNamed(name);
            if (point == kNoPoint || grid.at(point) != Empty) {
                throw std::runtime_error("not a free point: " + name);
            }
            grid.set(point, colour);
        }
    }
    if (!(fields >> field) || (field != "black" && field != "white")) {
        throw std::runtime_error("no side to move: " + line);
    }
    return {grid, field == "black" ? Black : White};
}

/// The best move, as soon as it is proven to score `enough` or else at the limit.
RatedMove prove(const ThreatBoard& board, const SearchLimits& limits, TranspositionTable& table,
                int enough = kSlowestWin) {
    std::stop_source proven;
    SearchPlan plan{.settings = {.proves = true}, .extraDepths = kExtraDepths};
    plan.progress = [&](const SearchResult& result) {
        if (result.moves.front().score >= enough) {
            proven.request_stop();
        }
    };
    const SearchResult result = search(board, plan, limits, table, proven.get_token());
    return result.moves.empty() ? RatedMove{} : result.moves.front();
}

/// Whether the claim ends in a five within the moves that it promised, against a defender with a search and a table of
/// its own. The referee's rules judge each move, not the search's.
bool playsOut(ThreatBoard board, const RatedMove& claim, const SearchLimits& limits, TranspositionTable& table,
              const SearchLimits& defence) {
    TranspositionTable defenceTable(tableBytes(defence, kUsualTableBytes));
    const Colour claimant = board.turn();
    Point move = claim.point;
    for (int left = movesToFive(claim.score); left > 0 && move != kNoPoint; --left) {
        if (board.grid().winningRow(move, board.turn())) {
            return board.turn() == claimant;
        }
        if (board.grid().hasFouls(board.turn()) && foulAt(board.grid(), move)) {
            return board.turn() != claimant;
        }
        board.play(move);
        move = board.turn() == claimant
                   ? prove(board, {.time = kReproofTimeFactor * *limits.time}, table, winAt(left - 1)).point
                   : prove(board, defence, defenceTable).point;
    }
    return false;
}

} // namespace

void puzzles(const Arguments& arguments) {
    std::ifstream file(arguments.text("file"));
    if (!file) {
        throw std::runtime_error("cannot read " + arguments.text("file"));
    }
    const SearchLimits limits{.time = std::chrono::milliseconds(arguments.number("time", 1000))};
    const SearchLimits defence{.nodes = arguments.number("defence-nodes", 20'000)};
    int count = 0;
    int proven = 0;
    int failed = 0;
    std::chrono::duration<double> spent{};
    std::chrono::duration<double> longest{};
    for (std::string line; std::getline(file, line);) {
        const ThreatBoard board = puzzleFrom(line);
        ++count;
        const auto began = SearchBudget::Clock::now();
        TranspositionTable table(tableBytes(limits, kUsualTableBytes));
        const RatedMove claim = prove(board, limits, table);
        const std::chrono::duration<double> taken = SearchBudget::Clock::now() - began;
        spent += taken;
        longest = std::max(longest, taken);
        if (!isWin(claim.score)) {
            std::cout << "line " << count << ": not proven\n";
            continue;
        }
        ++proven;
        if (!playsOut(board, claim, limits, table, defence)) {
            std::cout << "line " << count << ": " << nameOf(claim.point) << " did not win in "
                      << movesToFive(claim.score) << '\n';
            ++failed;
        }
    }
    std::cout << proven << " of " << count << " proven in " << spent.count() << " s, the longest in " << longest.count()
              << " s; " << failed << " failed when played out\n";
    if (failed > 0) {
        throw std::runtime_error("Not every puzzle was solved.");
    }
}

} // namespace zhanqi::gomoku::train
