#include "core/gomoku/player/analyst.h"

#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/motive.h"
#include "core/gomoku/player/observed_board.h"
#include "core/gomoku/player/swap2.h"
#include "core/gomoku/search/score.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

constexpr std::size_t kAnalysisTableBytes = 24 << 20;
constexpr int kExtraDepths = 10;

/// Whether the side that has just moved could now make an open four or two fours.
bool threatens(const ThreatBoard& board) {
    return unstoppablePoint(board, other(board.turn())) != kNoPoint;
}

Motive motiveOf(ThreatBoard board, const Appraisal& appraisal) {
    const Point point = appraisal.move.to;
    const Colour own = board.turn();
    const Threat made = board.threat(point, own);
    if (made == Threat::Five) {
        return Motive::MakesFive;
    }
    if (board.threat(point, other(own)) == Threat::Five) {
        return Motive::BlocksFive;
    }
    if (appraisal.winIn > 0) {
        return Motive::WinsByForce;
    }
    if (made >= Threat::Four) {
        return Motive::MakesFour;
    }
    const bool wasThreatened = threatens(board);
    board.play(point);
    if (wasThreatened && unstoppablePoint(board, other(own)) == kNoPoint) {
        return Motive::BlocksThree;
    }
    return made >= Threat::OpenThree && threatens(board) ? Motive::MakesThree : Motive::Improves;
}

Appraisal appraisalOf(const ThreatBoard& board, const RatedMove& move) {
    Appraisal appraisal{Move::place(move.point), expectation(move.score), movesToFive(move.score)};
    std::ranges::transform(move.line, std::back_inserter(appraisal.line), Move::place);
    appraisal.motive = motiveOf(board, appraisal);
    return appraisal;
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
            appraisal.motive = isWin(score) ? Motive::WinsByForce : Motive::Improves;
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
        return Appraisal{
            Move::place(point), expectation(-std::min(std::abs(score), kGreatestValue)), 0, {Move::place(point)}};
    };
    const RatedMove best = openingStone(engine, board, half, stop);
    Analysis analysis{.moves = {appraise(best.point, best.score)}};
    if (request.played && request.played->type == Move::Type::Play && request.played->to != best.point) {
        ThreatBoard after = board;
        after.play(request.played->to);
        const int score = endsOpening(board) ? engine.think(after, half, stop, {}, true).moves.front().score : 0;
        analysis.moves.push_back(appraise(request.played->to, score));
        std::ranges::stable_sort(analysis.moves, std::greater(), &Appraisal::score);
    }
    if (request.progress) {
        request.progress(analysis);
    }
    return analysis;
}

} // namespace

Analysis analysePosition(const Observation& observation, const AnalysisRequest& request, const std::stop_token& stop) {
    const ThreatBoard board = boardOf(rulesNamed(observation.options.rules()), observation.snapshot);
    const bool isChoice = observation.legalMoves.front().isChoice();
    if (detailOf(observation.snapshot).swapPending && !isChoice) {
        return analyseOpeningStone(board, request, stop);
    }
    const auto analysisOf = [&](const SearchResult& result) {
        Analysis analysis{.depth = result.depth, .nodes = result.nodes};
        if (isChoice) {
            analysis.moves = appraiseChoices(observation, request, result.moves.front());
            return analysis;
        }
        for (const RatedMove& move : result.moves) {
            analysis.moves.push_back(appraisalOf(board, move));
        }
        return analysis;
    };

    SearchPlan plan{.settings = {.proves = true}, .extraDepths = kExtraDepths, .moves = isChoice ? 1 : request.moves};
    if (request.played && std::ranges::count(observation.legalMoves, *request.played) > 0) {
        plan.alsoRated = request.played->to;
    }
    std::ranges::transform(observation.losingMoves, std::back_inserter(plan.avoided), &Move::to);
    if (request.progress) {
        plan.progress = [&](const SearchResult& result) { request.progress(analysisOf(result)); };
    }
    const SearchLimits limits = Engine(kHighestLevel).capped(request.limits);
    TranspositionTable table(tableBytes(limits, kAnalysisTableBytes));
    return analysisOf(search(board, plan, limits, table, stop));
}

void explainMove(const Observation& observation, Appraisal& appraisal) {
    appraisal.motive = motiveOf(boardOf(rulesNamed(observation.options.rules()), observation.snapshot), appraisal);
}

} // namespace zhanqi::gomoku
