#include "core/gomoku/analysis/critic.h"

#include "core/gomoku/analysis/analyst.h"
#include "core/gomoku/analysis/motives.h"
#include "core/gomoku/analysis/proof.h"
#include "core/gomoku/fault.h"
#include "core/gomoku/gomoku_detail.h"
#include "core/gomoku/gomoku_events.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/opening/opening_book.h"
#include "core/gomoku/player/observed_board.h"
#include "core/gomoku/search/score.h"
#include "core/gomoku/threats/tactics.h"

namespace zhanqi::gomoku {
namespace {

/// Beyond this the network's values say only that one side is winning, and not which way is better.
constexpr double kSurestEstimate = 0.88;
/// In moves of both sides: a win that a club player is expected to see.
constexpr int kShortWin = 7;
constexpr std::int64_t kNodesForAWinByFours = 3000;
constexpr int kGlances = 16;
/// The cost of a move that is worse, though not by anything that counts.
constexpr double kTrifle = 0.001;

ThreatBoard boardAfter(ThreatBoard board, const Move& move) {
    if (!move.namesPoint()) {
        return {board.grid(), other(board.turn())};
    }
    board.play(move.to);
    return board;
}

Appraisal appraiseStone(const ThreatBoard& board, const Move& move, const SearchLimits& limits,
                        const std::stop_token& stop) {
    if (move.namesPoint() && board.threat(move.to, board.turn()) == Threat::Five) {
        return {move, 1, 1, {move}};
    }
    if (move.namesPoint() && board.isFoul(move.to, board.turn())) {
        return {move, 0, -1, {move}};
    }
    const ThreatBoard after = boardAfter(board, move);
    // A search looks for wins by threats only at its root, which a forced block would waste.
    if (const std::vector<Point> forced = candidateMoves(after); forced.size() == 1) {
        return answeredBy(move, appraiseStone(after, Move::place(forced.front()), limits, stop));
    }
    const Analysis replies = analyseBoard(after, {.limits = limits}, stop);
    return answeredBy(move, replies.moves.empty() ? Appraisal() : replies.moves.front());
}

/// White keeps the worst of the offers, so an offer need only be as good as the last of the best ones.
std::optional<ReviewedMove> compareOffer(const Observation& known, const Move& played, const SearchLimits& limits,
                                         const std::stop_token& stop) {
    const Opening& opening = detailOf(known.snapshot).opening;
    Fifths fifths = OpeningBook::builtIn().find(opening.stones());
    fifths = fifths.empty() ? searchFifths(opening.stones(), limits, stop) : fifths;
    const auto isAlike = [&](const RatedMove& fifth) { return areAlike(opening.stones(), fifth.point, played.to); };
    const auto instead = std::ranges::find_if(
        fifths, [&](const RatedMove& fifth) { return !isAlike(fifth) && !opening.objection(offer(fifth.point)); });
    if (instead == fifths.end() || std::ssize(fifths) < opening.offerCount()) {
        return std::nullopt;
    }
    const double enough = expectation(fifths[opening.offerCount() - 1].score);
    const auto listed = std::ranges::find_if(fifths, isAlike);
    const double own =
        listed != fifths.end() ? expectation(listed->score) : appraiseStone(boardOf(known), played, limits, stop).score;
    return ReviewedMove{.best = {offer(instead->point), std::min(enough, expectation(instead->score))},
                        .played = {played, std::min(enough, own)}};
}

/// The stones of that colour which one more on the point would join into a row of that shape. Empty if none.
std::vector<Point> rowAt(const ThreatBoard& board, Point point, Colour colour, Shape shape) {
    std::vector<Point> stones;
    for (int direction = 0; point != kNoPoint && direction < kDirectionCount && stones.empty(); ++direction) {
        const int length = board.grid().rowLength(point, colour, kDirections[direction]);
        if (board.shape(point, direction, colour) == shape && length >= 4) {
            const auto [first, last] = board.grid().rowThrough(point, colour, kDirections[direction]);
            for (int at = 0; at < length; ++at) {
                stones.push_back(std::min(first, last) + at * kDirections[direction]);
            }
            std::erase(stones, point);
        }
    }
    return stones;
}

Point fivePoint(const ThreatBoard& board, Colour colour) {
    return board.has(colour, Threat::Five) ? board.points(colour, Threat::Five).first() : kNoPoint;
}

/// The shortest, beginning with any move. Nothing if there is none, or it is too deep to find at once.
std::optional<Appraisal> winByFours(const ThreatBoard& board) {
    const Proof proof = proveByFours(board, legalPoints(board), {.nodes = kNodesForAWinByFours}, {});
    if (proof.lines.empty()) {
        return std::nullopt;
    }
    Appraisal win{Move::place(proof.lines.front().front()), 1, proof.length};
    std::ranges::transform(proof.lines.front(), std::back_inserter(win.line), Move::place);
    return win;
}

/// Of a stone or a pass that is proven to lose.
const char* nameDefeat(const ThreatBoard& board, ReviewedMove& move, Oversight& oversight) {
    const ThreatBoard after = boardAfter(board, move.played.move);
    const Colour enemy = after.turn();
    const std::optional<Appraisal> win = winByFours(after);
    if (!win) {
        return kAllowedThreats;
    }
    move.played = answeredBy(move.played.move, *win);
    const Point first = win->move.to;
    if (win->winIn <= 3) {
        oversight.row = rowAt(after, first, enemy, win->winIn == 1 ? Shape::Five : Shape::OpenFour);
    }
    if (oversight.row.empty()) {
        oversight.isFoulTrap = win->winIn > std::ssize(win->line);
        return kAllowedFours;
    }
    return win->winIn == 1 ? kUnansweredFour : kUnansweredThree;
}

const char* nameFault(const ThreatBoard& board, ReviewedMove& move, Oversight& oversight) {
    const Move& played = move.played.move;
    const Colour own = board.turn();
    if (played.namesPoint() && move.played.winIn != 1 && board.isFoul(played.to, own)) {
        return kFoulFault;
    }
    if (move.best.winIn == 1 && move.played.winIn != 1) {
        return kMissedFive;
    }
    // Where every move loses as soon, it is not this one that lets the win in.
    const bool holdsOutLess = move.best.winIn >= 0 || move.best.winIn < move.played.winIn;
    const Point five = fivePoint(board, other(own));
    if (move.played.winIn < 0 && holdsOutLess &&
        (move.best.winIn <= 0 || five != kNoPoint || move.best.winIn > kShortWin)) {
        return nameDefeat(board, move, oversight);
    }
    if (move.best.winIn > 0 && move.played.winIn <= 0) {
        const std::optional<Appraisal> win = winByFours(board);
        move.best = win.value_or(move.best);
        return win ? kMissedFours : kMissedThreats;
    }
    const bool threatens = played.namesPoint() && five == kNoPoint && board.threat(played.to, own) >= Threat::OpenThree;
    return threatens ? kWastedThreat : kShapeFault;
}

class GomokuCritic final : public Critic {
public:
    GomokuCritic() : Critic(game(), {.nodes = 100'000, .blunder = 0.4, .proves = true}) {}

    std::optional<ReviewedMove> compare(const Observation& known, const Move& played, const SearchLimits& limits,
                                        const std::stop_token& stop) const override {
        if (isInOpening(known.snapshot)) {
            const Opening::Step step = detailOf(known.snapshot).opening.step();
            if (step == Opening::Step::Stone) {
                return std::nullopt;
            }
            return played.variant == Offer ? compareOffer(known, played, limits, stop)
                                           : Critic::compare(known, played, limits, stop);
        }
        const ThreatBoard board = boardOf(known);
        ReviewedMove move;
        const auto search = [&](const SearchLimits& share) {
            if (move.best.winIn == 0) {
                const Analysis others = analyseBoard(board, {.limits = share, .leftOut = {played}}, stop);
                move.best = others.moves.empty() ? Appraisal{played} : others.moves.front();
            }
            move.played = move.played.winIn == 0 ? appraiseStone(board, played, share, stop) : move.played;
        };
        // A glance shows which of the two is proven, and the rest goes to what is not.
        search(shareOf(limits, kGlances));
        search(shareOf(limits, move.best.winIn == 0 && move.played.winIn == 0 ? 2 : 1));
        return move.best.move == played ? std::nullopt : std::optional(move);
    }

    void explain(const Observation& known, ReviewedMove& move) const override {
        if (isInOpening(known.snapshot)) {
            move.theme = kOpeningFault;
            return;
        }
        const ThreatBoard board = boardOf(known);
        Oversight oversight;
        move.theme = nameFault(board, move, oversight);
        for (Appraisal* appraisal : {&move.best, &move.played}) {
            appraisal->motive = appraisal->move.namesPoint() ? motiveOf(board, *appraisal) : Motive::Improves;
        }
        const ThreatBoard after = boardAfter(board, move.played.move);
        if (const std::vector<Move>& line = move.played.line;
            line.size() > 1 && line[1].namesPoint() && after.grid().at(line[1].to) == Empty) {
            oversight.reply = motiveOf(after, {line[1]});
        }
        move.played.grounds = AnyValue::of(oversight);
        // What follows is worth showing only as far as it is forced.
        const std::size_t shown = move.played.winIn != 0 ? move.played.line.size() : move.best.winIn > 0 ? 1 : 2;
        move.played.line.resize(std::min(move.played.line.size(), shown));
    }

private:
    double costOf(const ReviewedMove& move) const override {
        const auto settled = [](const Appraisal& each) {
            return std::clamp(each.score, 1 - kSurestEstimate, kSurestEstimate);
        };
        const double cost = (settled(move.best) - settled(move.played)) / scale().blunder;
        // What anyone would have played earns no praise.
        if (cost < 0 &&
            ((move.best.winIn < 0 && move.best.winIn >= -4) || (move.played.winIn > 0 && move.played.winIn <= 3))) {
            return 0;
        }
        return move.played.isWorseThan(move.best) ? std::max({cost, leastCostOf(move), kTrifle}) : cost;
    }

    /// What a coach would point out, however little it changed the result to expect.
    static double leastCostOf(const ReviewedMove& move) {
        const bool couldGoOn = move.best.winIn >= 0 || move.best.winIn < -kShortWin;
        const bool missesShortWin = move.played.winIn <= 0 && move.best.winIn > 0 && move.best.winIn <= kShortWin;
        if (move.theme == kUnansweredFour || move.theme == kFoulFault) {
            return couldGoOn ? ReviewedMove::kBlunder : move.best.winIn < -2 ? ReviewedMove::kMistake : 0;
        }
        if ((move.theme == kUnansweredThree && couldGoOn) || missesShortWin) {
            return ReviewedMove::kMistake;
        }
        const bool changesProof =
            (move.best.winIn > 0 && move.played.winIn <= 0) || (move.best.winIn == 0 && move.played.winIn < 0);
        return changesProof || move.theme == kMissedFive ? ReviewedMove::kInaccuracy : 0;
    }
};

} // namespace

const Critic& critic() {
    static const GomokuCritic instance;
    return instance;
}

} // namespace zhanqi::gomoku
