#include "app/train/siguo/test_match.h"

#include "core/search/parallel.h"
#include "core/search/series.h"
#include "core/siguo/board.h"
#include "core/siguo/siguo_game.h"

#include <atomic>
#include <iomanip>
#include <iostream>
#include <mutex>

namespace zhanqi::siguo {
namespace {

constexpr std::size_t kOpeningLength = 40;

class MatchFigures {
public:
    void add(const Match& played, double score) {
        tally_.add(score);
        const std::vector<Move> moves = played.tree.mainLine();
        plies_ += moves.size();
        const Referee opening(game(), played.start, std::span(moves).first(std::min(kOpeningLength, moves.size())));
        const std::vector<SeenPiece> pieces = opening.snapshot(kReferee).pieces;
        battles_.push_back(
            std::ranges::count_if(opening.history(), [](const Ply& ply) { return ply.find<Battle>() != nullptr; }));
        camps_.push_back(std::ranges::count_if(pieces, [](const SeenPiece& piece) {
            return piece.point != kNoPoint && Board::get().terrain(piece.point) == Terrain::Camp;
        }));
        marshals_.push_back(std::ranges::count_if(
            pieces, [](const SeenPiece& piece) { return piece.point != kNoPoint && rankOf(piece.kind) == Marshal; }));
    }

    void print() const {
        std::cout << std::fixed << std::setprecision(1) << tally_.wins << " wins, " << tally_.draws << " draws, "
                  << tally_.losses << " losses, score " << 100 * tally_.score() << "% (95% interval "
                  << 100 * tally_.interval().first << " to " << 100 * tally_.interval().second << "), "
                  << plies_ / tally_.games() << " moves a game\n"
                  << "Medians after " << kOpeningLength << " moves: " << median(battles_) << " battles, "
                  << median(camps_) << " camps held, " << median(marshals_) << " Marshals alive\n";
    }

private:
    static std::ptrdiff_t median(std::vector<std::ptrdiff_t> counts) {
        std::ranges::sort(counts);
        return counts[counts.size() / 2];
    }

    Tally tally_;
    std::size_t plies_ = 0;
    std::vector<std::ptrdiff_t> battles_;
    std::vector<std::ptrdiff_t> camps_;
    std::vector<std::ptrdiff_t> marshals_;
};

void printVerdict(const Sprt& test) {
    constexpr std::array kVerdicts{"undecided", "the lower score", "the higher score"};
    std::cout << "SPRT: " << kVerdicts[static_cast<int>(test.verdict())] << ", log-likelihood ratio "
              << std::setprecision(2) << test.logLikelihoodRatio() << '\n';
}

} // namespace

Match playTestGame(const Start& start, const Contestant& first, const Contestant& second, std::uint64_t seed) {
    Match played{&game(), start, {}};
    Referee referee = played.refereeAtEnd();
    for (MoveTree::Node last = MoveTree::kRoot; !referee.isOver();) {
        const Contestant& mover = referee.turn() % 2 == South ? first : second;
        last = played.tree.add(last, referee.play(mover(played, referee, seed)).move);
    }
    return played;
}

double scoreOf(const Match& played) {
    const Snapshot end = played.refereeAtEnd().snapshot(kReferee);
    if (end.outcome->winners.empty()) {
        return 0.5;
    }
    return end.hasWon(South) ? 1 : 0;
}

void playTestMatch(TestMatch match) {
    MatchFigures figures;
    std::mutex mutex;
    std::atomic<int> nextPair = 0;
    std::stop_source over;
    runInParallel(match.threads, over, [&](int /*thread*/) {
        for (int pair = nextPair++; 2 * pair < match.games && !over.stop_requested(); pair = nextPair++) {
            Random random(match.seed, pair);
            const Start start = game().randomStart({{kRules, match.rules}}, random);
            std::vector<std::pair<Match, double>> games;
            for (int side = 0; side < std::min(2, match.games - 2 * pair); ++side) {
                Match played = playTestGame(start, match.players[side], match.players[1 - side], random.next());
                const double score = side == 0 ? scoreOf(played) : 1 - scoreOf(played);
                games.emplace_back(std::move(played), score);
            }
            const std::lock_guard lock(mutex);
            for (const auto& [played, score] : games) {
                figures.add(played, score);
            }
            if (match.test && games.size() == 2 && !over.stop_requested()) {
                match.test->add((games[0].second + games[1].second) / 2);
                if (match.test->verdict() != Sprt::Verdict::Undecided) {
                    over.request_stop();
                }
            }
        }
    });
    figures.print();
    if (match.test) {
        printVerdict(*match.test);
    }
}

} // namespace zhanqi::siguo
