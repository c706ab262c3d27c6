#include "core/gomoku/analysis/analyst.h"

#include "core/gomoku/analysis/motives.h"
#include "core/gomoku/analysis/proof.h"
#include "core/gomoku/analysis/survey.h"
#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/motive.h"
#include "core/gomoku/player/observed_board.h"
#include "core/gomoku/player/swap2.h"
#include "core/gomoku/player/tournament_opening.h"
#include "core/gomoku/search/score.h"
#include "core/gomoku/symmetry.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

constexpr std::size_t kAnalysisTableBytes = 24 << 20;
constexpr int kExtraDepths = 10;

Appraisal appraisalOf(const ThreatBoard& board, const RatedMove& move) {
    Appraisal appraisal{Move::place(move.point), expectation(move.score), movesToFive(move.score)};
    std::ranges::transform(move.line, std::back_inserter(appraisal.line), Move::place);
    appraisal.motive = motiveOf(board, appraisal);
    return appraisal;
}

Motive motiveOfSwap(int score) {
    return score >= 0 ? Motive::TakesBetterColour : Motive::Improves;
}

/// From White's best move. The choice itself is no move towards a five.
std::vector<Appraisal> appraiseChoices(const Observation& observation, const AnalysisRequest& request,
                                       const RatedMove& best) {
    std::vector<Appraisal> choices;
    for (const Move& choice : observation.legalMoves) {
        Appraisal appraisal{.move = choice, .line = {choice}};
        if (const std::optional<Colour> colour = colourTaken(choice.variant)) {
            const int score = colour == White ? best.score : -best.score;
            appraisal.score = expectation(score);
            appraisal.winIn = movesToFive(score);
            appraisal.motive = isWin(score) ? Motive::WinsByForce : motiveOfSwap(score);
            std::ranges::transform(best.line, std::back_inserter(appraisal.line), Move::place);
        }
        // Two more stones can even the game out, and so keep the default of a half.
        choices.push_back(std::move(appraisal));
    }
    std::ranges::stable_sort(choices, std::greater(), &Appraisal::score);
    const auto rest = choices.begin() + std::clamp<std::ptrdiff_t>(request.moves, 1, std::ssize(choices));
    choices.erase(
        std::remove_if(rest, choices.end(), [&](const Appraisal& choice) { return choice.move != request.played; }),
        choices.end());
    return choices;
}

/// The opponent will pick the better colour, so a stone that completes the opening is as good as it leaves it even.
Analysis analyseOpeningStone(const ThreatBoard& board, const AnalysisRequest& request, const std::stop_token& stop) {
    const Engine engine(kHighestLevel);
    const SearchLimits half = shareOf(engine.capped(request.limits), 2);
    const auto appraise = [](Point point, int score) {
        const int imbalance = std::min(std::abs(score), kGreatestValue);
        Appraisal appraisal{Move::place(point), expectation(-imbalance), 0, {Move::place(point)}};
        appraisal.motive = Motive::Balances;
        return appraisal;
    };
    const RatedMove best = openingStone(engine, board, half, stop);
    Analysis analysis{.moves = {appraise(best.point, best.score)}};
    if (request.played && request.played->type == Move::Type::Play && request.played->to != best.point) {
        ThreatBoard after = board;
        after.play(request.played->to);
        const int score = endsOpening(board) ? engine.scoreOf(after, half, stop) : 0;
        analysis.moves.push_back(appraise(request.played->to, score));
        std::ranges::stable_sort(analysis.moves, std::greater(), &Appraisal::score);
    }
    if (request.progress) {
        request.progress(analysis);
    }
    return analysis;
}

Analysis analyseSwap2Choice(const ThreatBoard& board, const Observation& observation, const AnalysisRequest& request,
                            const std::stop_token& stop) {
    const auto analysisOf = [&](const SearchResult& result) {
        return Analysis{appraiseChoices(observation, request, result.moves.front()), result.depth, result.nodes};
    };
    SearchPlan plan{.settings = {.proves = true}, .extraDepths = kExtraDepths};
    if (request.progress) {
        plan.progress = [&](const SearchResult& result) { request.progress(analysisOf(result)); };
    }
    const SearchLimits limits = Engine(kHighestLevel).capped(request.limits);
    TranspositionTable table(tableBytes(limits, kAnalysisTableBytes));
    return analysisOf(search(board, plan, limits, table, stop));
}

Motive motiveOfEntry(Opening opening, const Move& move, int score) {
    if (move.isChoice() && colourTaken(move.variant)) {
        return motiveOfSwap(score);
    }
    const bool isLaidOut = opening.step() == Opening::Step::Stone || opening.step() == Opening::Step::Declare;
    opening.play(move);
    return isLaidOut && opening.step() != Opening::Step::Offer ? Motive::Balances : Motive::Improves;
}

Analysis analyseTournamentEntry(const Observation& observation, const AnalysisRequest& request,
                                const std::stop_token& stop) {
    // It reports nothing until it is done, so it must not take as long as an analysis may.
    constexpr std::int64_t kMostNodes = 3'000'000;
    SearchLimits limits = Engine(kHighestLevel).capped(request.limits);
    limits.nodes = std::min(limits.nodes.value_or(kMostNodes), kMostNodes);
    Analysis analysis;
    for (const auto& [move, score] : rateEntries(Engine(kHighestLevel), observation, limits, stop)) {
        if (std::ssize(analysis.moves) < std::max(request.moves, 1) || move == request.played) {
            analysis.moves.push_back(
                {move, expectation(std::clamp(score, -kGreatestValue, kGreatestValue)), 0, {move}});
            analysis.moves.back().motive = motiveOfEntry(detailOf(observation.snapshot).opening, move, score);
        }
    }
    if (request.progress) {
        request.progress(analysis);
    }
    return analysis;
}

Analysis analysisOf(const ThreatBoard& board, const SearchResult& result) {
    Analysis analysis{.depth = result.depth, .nodes = result.nodes};
    for (const RatedMove& move : result.moves) {
        analysis.moves.push_back(appraisalOf(board, move));
    }
    return analysis;
}

Analysis analysisOf(const ThreatBoard& board, const Proof& proof) {
    Analysis analysis{.nodes = proof.nodes, .isExhaustive = proof.isExhaustive};
    for (const std::vector<Point>& line : proof.lines) {
        std::ranges::transform(line, std::back_inserter(analysis.proof.emplace_back()), Move::place);
    }
    if (!proof.lines.empty()) {
        analysis.moves = {appraisalOf(board, {proof.lines.front().front(), winAt(proof.length), proof.lines.front()})};
    }
    return analysis;
}

/// The legal moves that are not left out, and of those alike by symmetry only one: the move played, if it is among
/// them.
std::vector<Point> movesToRate(const ThreatBoard& board, const AnalysisRequest& request, Point played) {
    std::vector<Point> points = legalPoints(board);
    // From the top right, where books have their openings.
    std::ranges::sort(points, std::greater());
    std::ranges::stable_partition(points, [&](Point point) { return point == played; });
    std::vector<Point> leftOut;
    for (const Move& move : request.leftOut) {
        if (move.type == Move::Type::Play) {
            leftOut.push_back(move.to);
        }
    }
    return distinctPoints(board.grid(), points, leftOut);
}

} // namespace

Analysis analysePosition(const Observation& observation, const AnalysisRequest& request, const std::stop_token& stop) {
    const ThreatBoard board = boardOf(observation);
    if (!isInOpening(observation.snapshot)) {
        return analyseBoard(board, request, stop);
    }
    if (isTournamentRule(openingRuleOf(observation.options))) {
        return analyseTournamentEntry(observation, request, stop);
    }
    return observation.legalMoves.front().isChoice() ? analyseSwap2Choice(board, observation, request, stop)
                                                     : analyseOpeningStone(board, request, stop);
}

Analysis analyseBoard(const ThreatBoard& board, const AnalysisRequest& request, const std::stop_token& stop, int bias) {
    const std::vector<Point> legal = legalPoints(board);
    const bool ratesPlayed =
        request.played && request.played->type == Move::Type::Play && std::ranges::count(legal, request.played->to) > 0;
    const Point played = ratesPlayed ? request.played->to : kNoPoint;
    Survey survey{movesToRate(board, request, played), Engine(kHighestLevel).capped(request.limits)};
    if (request.progress) {
        survey.progress = [&](const SearchResult& result) { request.progress(analysisOf(board, result)); };
    }
    if (request.goal == kWinByFours) {
        return analysisOf(board, proveByFours(board, survey.moves, survey.limits, stop));
    }
    TranspositionTable table(tableBytes(survey.limits, kAnalysisTableBytes));
    if (request.goal == kWinByThrees) {
        return analysisOf(board, proveByThrees(board, survey.moves, survey.limits, table, stop));
    }
    if (request.goal == kEvenMoves) {
        return analysisOf(board, findEvenMoves(board, survey, request.moves, bias, table, stop));
    }
    if (request.goal == kDefences) {
        Analysis analysis = analysisOf(board, findDefences(board, survey, table, stop));
        analysis.isExhaustive = true;
        return analysis;
    }
    SearchPlan plan{.settings = {.proves = true},
                    .depth = survey.limits.depth.value_or(SearchPlan().depth),
                    .extraDepths = kExtraDepths,
                    .moves = request.moves,
                    .alsoRated = played,
                    .progress = survey.progress};
    std::ranges::copy_if(legal, std::back_inserter(plan.leftOut),
                         [&](Point point) { return std::ranges::count(survey.moves, point) == 0; });
    return analysisOf(board, search(board, plan, survey.limits, table, stop));
}

} // namespace zhanqi::gomoku
