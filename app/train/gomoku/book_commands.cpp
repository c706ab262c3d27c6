#include "app/train/gomoku/commands.h"
#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/opening/opening_book.h"
#include "core/search/series.h"

#include <QFile>

#include <iostream>

namespace zhanqi::gomoku::train {
namespace {

/// A fourth stone that leaves Black ten moves as good as this is never played, and needs no deep search.
constexpr int kHopelessScore = 300;
constexpr int kQuickSearchShare = 12;

/// Every way to four stones under Taraguchi's rule, which takes in all that the other rules play near the centre.
void visitOpenings(const Opening& opening, const std::function<void(const FourStones&)>& visit) {
    if (opening.stoneCount() == 4) {
        visit(opening.stones());
        return;
    }
    std::vector<Point> points = Grid(Rules::Renju, kRenjuSize).points();
    std::erase_if(points, [&](Point point) { return std::ranges::count(opening.stones(), point) > 0; });
    for (const Move& move :
         opening.step() == Opening::Step::Stone ? opening.legalMoves(points) : std::vector{take(Black)}) {
        Opening next = opening;
        next.play(move);
        visitOpenings(next, visit);
    }
}

/// Level 5, but for the opening rule's entries, which it draws at random.
class RandomOpener final : public Player {
    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override {
        return isInOpening(observation.snapshot) ? RandomPlayer().choose(observation, limits, stop)
                                                 : best_->choose(observation, limits, stop);
    }

    std::unique_ptr<Player> best_ = game().makePlayer({kHighestLevel});
};

} // namespace

void buildBook(const Arguments& arguments) {
    const std::string path = arguments.text("out");
    const SearchLimits limits{.nodes = arguments.number("nodes", 600'000), .threads = arguments.number("threads", 1)};
    OpeningBook book(QFile::exists(path.c_str()) ? training::readFile(path) : std::vector<unsigned char>());
    int added = 0;
    visitOpenings(Opening(OpeningRule::Taraguchi), [&](const FourStones& stones) {
        if (!book.find(stones).empty()) {
            return;
        }
        const Fifths quick = searchFifths(stones, shareOf(limits, kQuickSearchShare), {});
        book.add(stones, quick.back().score > kHopelessScore ? quick : searchFifths(stones, limits, {}));
        ++added;
        training::writeFile(path, book.bytes());
    });
    std::cout << added << " positions added\n";
}

void tryOpenings(const Arguments& arguments) {
    const Options options{{kRules, "renju"}, {kOpening, arguments.text("opening")}};
    const std::string rival = arguments.text("rival", "self");
    if (!isTournamentRule(openingRuleOf(options)) || (rival != "self" && rival != "random")) {
        throw WrongUsage("name a tournament rule, and self or random as the rival");
    }
    const std::shared_ptr<const Player> best = game().makePlayer({kHighestLevel});
    const Series series{.game = &game(),
                        .options = options,
                        .players = {best, rival == "self" ? best : std::make_shared<RandomOpener>()},
                        .limits = {.nodes = arguments.number("nodes", 10'000),
                                   .seed = static_cast<std::uint64_t>(arguments.number("seed", 1))},
                        .games = arguments.number("games", 100),
                        .jobs = arguments.number("threads", 1)};
    Tally opener;
    Tally black;
    const std::vector<Tally> tallies = playSeries(series, [&](const SeriesGame& played) {
        const bool isDraw = played.end.outcome->winners.empty();
        opener.add(isDraw ? 0.5 : static_cast<double>(played.end.hasWon(0)));
        black.add(isDraw ? 0.5 : static_cast<double>(played.end.outcome->winners.front() == Black));
    });
    std::cout << "level 5: " << tallies.front() << "\nfirst player: " << opener << "\nBlack: " << black << '\n';
}

} // namespace zhanqi::gomoku::train
