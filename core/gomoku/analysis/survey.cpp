#include "core/gomoku/analysis/survey.h"

namespace zhanqi::gomoku {
namespace {

constexpr std::int64_t kFirstRoundNodes = 100;
constexpr int kMostRounds = 30;
/// Fewer are not worth starting threads for.
constexpr std::int64_t kNodesForThreads = 50'000;

/// Sorts the moves, and drops those that need no further round.
using Sieve = std::function<void(std::vector<RatedMove>&)>;

/// The result's one move is `point`.
SearchResult searchAfter(ThreatBoard board, Point point, const SearchLimits& limits, TranspositionTable& table,
                         const std::stop_token& stop) {
    if (board.threat(point, board.turn()) == Threat::Five) {
        return {{{point, winAt(1), {point}}}};
    }
    board.play(point);
    SearchResult result = search(board, {.settings = {.proves = true}, .extraDepths = 0}, limits, table, stop);
    RatedMove reply = result.moves.empty() ? RatedMove() : result.moves.front();
    reply.line.insert(reply.line.begin(), point);
    result.moves = {{point, seenFrom(-reply.score, -1), reply.line}};
    return result;
}

SearchResult searchInRounds(const ThreatBoard& board, const Survey& survey, const Sieve& sieve,
                            TranspositionTable& table, const std::stop_token& stop) {
    SearchBudget budget(survey.limits, stop);
    SearchResult result;
    for (const Point point : survey.moves) {
        result.moves.push_back({point, 0, {point}});
    }
    for (int round = 0; round < kMostRounds && !budget.isSpent(); ++round) {
        // The first round is always finished, if only with the network's values, so that every move has a score.
        for (RatedMove& move : result.moves) {
            if (isDecided(move.score) || (round > 0 && budget.isSpent())) {
                continue;
            }
            SearchLimits limits = budget.rest(survey.limits);
            limits.nodes = std::min(*limits.nodes, kFirstRoundNodes << round);
            limits.threads = limits.nodes < kNodesForThreads ? 1 : limits.threads;
            const SearchResult found = searchAfter(board, move.point, limits, table, stop);
            budget.addNodes(found.nodes);
            budget.poll();
            if (round == 0 || !budget.isSpent() || isDecided(found.moves.front().score)) {
                move = found.moves.front();
                result.depth = std::max(result.depth, found.depth + 1);
            }
        }
        sieve(result.moves);
        result.nodes = budget.nodes();
        if (survey.progress) {
            survey.progress(result);
        }
        if (std::ranges::all_of(result.moves, isDecided, &RatedMove::score)) {
            break;
        }
    }
    return result;
}

} // namespace

SearchResult findDefences(const ThreatBoard& board, const Survey& survey, TranspositionTable& table,
                          const std::stop_token& stop) {
    const auto dropLosses = [](std::vector<RatedMove>& moves) {
        std::erase_if(moves, [](const RatedMove& move) { return isLoss(move.score); });
        std::ranges::stable_sort(moves, std::greater(), &RatedMove::score);
    };
    return searchInRounds(board, survey, dropLosses, table, stop);
}

SearchResult findEvenMoves(const ThreatBoard& board, const Survey& survey, int wanted, int bias,
                           TranspositionTable& table, const std::stop_token& stop) {
    // Successive halving, down to a few more than are wanted, since their order still changes.
    constexpr std::size_t kSpare = 5;
    const auto count = static_cast<std::size_t>(std::max(wanted, 1));
    const auto halve = [&](std::vector<RatedMove>& moves) {
        std::ranges::stable_sort(moves, {}, [bias](const RatedMove& move) { return std::abs(move.score - bias); });
        moves.resize(std::min(moves.size(), std::max(moves.size() / 2, count + kSpare)));
    };
    const auto leaders = [&](SearchResult result) {
        result.moves.resize(std::min(result.moves.size(), count));
        return result;
    };
    Survey own = survey;
    if (survey.progress) {
        own.progress = [&](const SearchResult& news) { survey.progress(leaders(news)); };
    }
    return leaders(searchInRounds(board, own, halve, table, stop));
}

} // namespace zhanqi::gomoku
