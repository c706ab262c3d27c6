#include "app/review/story_text.h"

#include "views/game/narration.h"
#include "views/text/advice_text.h"

namespace zhanqi {
namespace {

/// A seat this far from an equal share of the chances is ahead, or behind.
constexpr double kClearMargin = 0.15;
constexpr int kMostPraised = 2;

int percent(double score) {
    return qRound(100 * score);
}

int numberOf(const ReplayLine& line, int ply) {
    return std::max(1, line.game().moveCount(line.plies().first(ply)));
}

bool isDecided(const Snapshot& end) {
    return end.outcome && !end.outcome->winners.empty();
}

bool hasWon(const ReplayLine& line) {
    const Snapshot& end = *line.snapshotAt(line.length());
    return end.hasWon(end.seats[line.chartedSeat()].holder);
}

QString courseText(const ReplayLine& line) {
    const std::vector<ReviewedMove> moves = line.chartedReview();
    const Snapshot& end = *line.snapshotAt(line.length());
    const auto scoreOf = [](const ReviewedMove& move) { return move.best.score; };
    const auto [lowest, highest] = std::ranges::minmax(moves, {}, scoreOf);
    if (!isDecided(end)) {
        return Tr::tr("Your chances ran between %1% and %2%, and ended at %3%.")
            .arg(percent(lowest.best.score))
            .arg(percent(highest.best.score))
            .arg(percent(moves.back().played.score));
    }
    const bool won = hasWon(line);
    const auto towardsResult = [&](const ReviewedMove& move) {
        return (won ? 1 : -1) * (move.best.score - 1.0 / end.sideCount());
    };
    if (const ReviewedMove& furthest = won ? lowest : highest; towardsResult(furthest) < -kClearMargin) {
        return (won ? Tr::tr("You won, though your chances were down to %1% at move %2.")
                    : Tr::tr("You lost, though your chances were up to %1% at move %2."))
            .arg(percent(furthest.best.score))
            .arg(numberOf(line, furthest.ply));
    }
    const auto lastEven = std::find_if(moves.rbegin(), moves.rend(),
                                       [&](const ReviewedMove& move) { return towardsResult(move) < kClearMargin; });
    if (lastEven == moves.rend()) {
        return won ? Tr::tr("You won, and were ahead all the way.") : Tr::tr("You lost, and were behind all the way.");
    }
    return (won ? Tr::tr("You won a game that was still open at move %1.")
                : Tr::tr("You lost a game that was still open at move %1."))
        .arg(numberOf(line, lastEven->ply));
}

} // namespace

QString storyText(const ReplayLine& line) {
    // Of a game that was won or lost, only a swing that way is part of the story.
    const Snapshot& end = *line.snapshotAt(line.length());
    const auto point = std::ranges::find_if(line.turningPoints(), [&](const TurningPoint& each) {
        return !isDecided(end) || (each.to > each.from) == hasWon(line);
    });
    return joinSentences({courseText(line), point == line.turningPoints().end() ? Tr::tr("No single move swung it.")
                                                                                : turningPointText(line, *point)});
}

QString praiseText(const ReplayLine& line) {
    std::vector<ReviewedMove> moves = line.chartedReview();
    const auto sound =
        std::ranges::count_if(moves, [](const ReviewedMove& move) { return move.cost < ReviewedMove::kInaccuracy; });
    QStringList lines{Tr::tr("Sound moves: %1 of %2.").arg(sound).arg(moves.size())};
    std::ranges::stable_sort(moves, {}, &ReviewedMove::cost);
    for (const ReviewedMove& move : moves) {
        if (lines.size() <= kMostPraised && (move.isOnlyMove() || (lines.size() == 1 && move.cost <= 0))) {
            const QString advice =
                adviceText(line.game(), line.explainedReviewAt(move.ply).played, *line.snapshotAt(move.ply - 1));
            lines += Tr::tr("Move %1: %2").arg(numberOf(line, move.ply)).arg(advice);
        }
    }
    return lines.join("\n\n");
}

QString turningPointText(const ReplayLine& line, const TurningPoint& point) {
    QString wording = Tr::tr("Move %1 took the chances from %2% to %3%: %4");
    if (point.cause == TurningPoint::Cause::Fault) {
        return Tr::tr("Your own mistake at move %1 took the chances from %2% to %3%.")
            .arg(numberOf(line, point.ply))
            .arg(percent(point.from))
            .arg(percent(point.to));
    }
    if (point.cause == TurningPoint::Cause::Luck) {
        wording = point.to > point.from
                      ? Tr::tr("Good luck at move %1 took the chances from %2% to %3%: %4")
                      : Tr::tr("Bad luck at move %1, not a bad decision, took the chances from %2% to %3%: %4");
    }
    if (point.cause == TurningPoint::Cause::Risk) {
        wording = Tr::tr("A needless risk went wrong at move %1, and took the chances from %2% to %3%: %4");
    }
    Snapshot seen = *line.snapshotAt(point.ply);
    if (!line.isResultWithheld()) {
        seen.takeKindsFrom(*line.snapshotAt(line.length()));
    }
    return wording.arg(numberOf(line, point.ply))
        .arg(percent(point.from))
        .arg(percent(point.to))
        .arg(narrate(lookOf(line.game()), line.plies()[point.ply - 1], seen));
}

} // namespace zhanqi
