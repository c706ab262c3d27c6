#include "app/train/siguo/test_match.h"

#include "core/search/parallel.h"
#include "core/search/series.h"
#include "core/siguo/deduction/public_history.h"
#include "core/siguo/siguo_game.h"

#include <atomic>
#include <iomanip>
#include <iostream>
#include <mutex>

namespace zhanqi::siguo {
namespace {

constexpr std::size_t kOpeningLength = 40;
constexpr int kGamesPerReport = 100;

class MatchFigures {
public:
    /// `side` is that of the first player.
    void add(const Match& played, int side, double score) {
        tally_.add(score);
        if (tally_.games() % kGamesPerReport == 0) {
            std::cerr << tally_.games() << " games: " << tally_.wins << " wins, " << tally_.draws << " draws\n";
        }
        noteConduct(played, side);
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
                  << median(camps_) << " camps held, " << median(marshals_) << " Marshals alive\n"
                  << std::setprecision(2) << "A game of the first player's has " << perGame(flagsLeft_)
                  << " turns beside a shown Flag without taking it, and " << perGame(movesBack_)
                  << " moves straight back\n";
    }

private:
    double perGame(int count) const { return static_cast<double>(count) / tally_.games(); }

    void noteConduct(const Match& played, int side) {
        Referee referee(game(), played.start);
        std::vector<Point> shownFlags;
        std::array<Move, kSeatCount> undoing{};
        for (const Move& move : played.tree.mainLine()) {
            const Seat seat = referee.turn();
            const auto takesFlag = [&](const Move& any) { return std::ranges::count(shownFlags, any.to) > 0; };
            const bool leavesFlag = !takesFlag(move) && std::ranges::any_of(referee.legalMoves(), takesFlag);
            const Ply& ply = referee.play(move);
            const bool isQuiet = move.type == Move::Type::Play && ply.find<Battle>() == nullptr;
            if (seat % 2 == side) {
                flagsLeft_ += leavesFlag ? 1 : 0;
                movesBack_ += isQuiet && move == undoing[seat] ? 1 : 0;
            }
            undoing[seat] = isQuiet ? Move::play(move.to, move.from) : Move();
            for (const Revealed& reveal : ply.all<Revealed>()) {
                if (rankOf(reveal.kind) == Flag) {
                    shownFlags.push_back(originOf(reveal.piece));
                }
            }
            for (const Defeated& defeat : ply.all<Defeated>()) {
                std::erase_if(shownFlags, [&](Point flag) { return areaOf(flag) == defeat.seat; });
            }
        }
    }

    static std::ptrdiff_t median(std::vector<std::ptrdiff_t> counts) {
        std::ranges::sort(counts);
        return counts[counts.size() / 2];
    }

    Tally tally_;
    std::size_t plies_ = 0;
    int flagsLeft_ = 0;
    int movesBack_ = 0;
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
            for (int side = 0; const auto& [played, score] : games) {
                figures.add(played, side++, score);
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
