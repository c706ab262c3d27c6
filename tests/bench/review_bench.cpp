#include "core/formats/files.h"
#include "core/review/review.h"
#include "core/review/summary.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>
#include <QThread>

#include <numeric>

using namespace zhanqi;

namespace {

using Review = std::vector<ReviewedMove>;

Review reviewOf(const MatchRecord& record, ReviewRequest request) {
    request.people = record.header().humans();
    request.threads = QThread::idealThreadCount();
    return reviewMatch(record.match, request, {});
}

/// The mean, least and greatest of each player, over the first two seats.
void measureAccuracy(const std::vector<MatchRecord>& records) {
    std::map<QString, std::vector<int>> byPlayer;
    for (const MatchRecord& record : records) {
        const std::vector seats{record.match.start.seats[0], record.match.start.seats[1]};
        const Review review = reviewOf(record, {.seats = seats});
        for (const Seat seat : seats) {
            const Participant& player = record.players[seat];
            if (const Review moves = movesOf(seat, review); !moves.empty()) {
                byPlayer[player.level > 0 ? QString::number(player.level) : player.name].push_back(
                    qRound(100 * accuracyOf(moves)));
            }
        }
    }
    for (const auto& [player, all] : byPlayer) {
        QTextStream(stdout) << player << ": " << std::reduce(all.begin(), all.end()) / std::ssize(all) << " ("
                            << std::ranges::min(all) << " to " << std::ranges::max(all) << ") in " << all.size()
                            << '\n';
    }
}

/// Of the first seat: how many lessons a second seed names again, and how long the review takes.
void measureLessons(const std::vector<MatchRecord>& records) {
    int lessons = 0;
    int again = 0;
    for (const MatchRecord& record : records) {
        const Seat seat = record.match.start.seats.front();
        QElapsedTimer timer;
        timer.start();
        qint64 toLesson = 0;
        const auto hear = [&](const ReviewProgress& news) {
            toLesson = news.moves.empty() ? toLesson : timer.elapsed();
        };
        const Review first = movesOf(seat, reviewOf(record, {.seats = {seat}, .progress = hear}));
        QTextStream(stdout) << first.size() << " moves: a lesson in " << toLesson << " ms, all in " << timer.elapsed()
                            << '\n';
        const Review second = lessonsOf(movesOf(seat, reviewOf(record, {.seats = {seat}, .seed = 1})));
        for (const ReviewedMove& lesson : lessonsOf(first)) {
            ++lessons;
            again += static_cast<int>(std::ranges::count(second, lesson.ply, &ReviewedMove::ply));
        }
    }
    QTextStream(stdout) << again << " of " << lessons << " lessons named again\n";
}

/// Against a review with ten times the nodes. The totals so far follow each game.
void measureMarks(const std::vector<MatchRecord>& records) {
    int marks = 0;
    int sound = 0;
    int blunders = 0;
    int unmarked = 0;
    for (const MatchRecord& record : records) {
        const Review usual = reviewOf(record, {.seats = record.match.start.seats});
        const std::int64_t nodes = 10 * record.game().critic().scale().nodes;
        for (const ReviewedMove& deep : reviewOf(record, {.seats = record.match.start.seats, .nodes = nodes})) {
            const auto same = std::ranges::find(usual, deep.ply, &ReviewedMove::ply);
            const bool isMarked = same != usual.end() && same->isMistake();
            const bool isBlunder = deep.verdict() == ReviewedMove::Verdict::Blunder;
            marks += isMarked ? 1 : 0;
            sound += isMarked && deep.cost < ReviewedMove::kInaccuracy ? 1 : 0;
            blunders += isBlunder ? 1 : 0;
            unmarked += isBlunder && !isMarked ? 1 : 0;
        }
        QTextStream(stdout) << sound << " of " << marks << " marks sound, " << unmarked << " of " << blunders
                            << " blunders unmarked\n";
    }
}

} // namespace

int main(int count, char** words) {
    const QCoreApplication application(count, words);
    const QStringList arguments = QCoreApplication::arguments();
    const std::map<QString, void (*)(const std::vector<MatchRecord>&)> modes{
        {"accuracy", measureAccuracy}, {"lessons", measureLessons}, {"marks", measureMarks}};
    if (!modes.contains(arguments.value(1))) {
        QTextStream(stderr) << "Usage: review_bench accuracy|lessons|marks FILE...\n";
        return 2;
    }
    std::vector<MatchRecord> records;
    for (const QString& path : arguments.mid(2)) {
        records.push_back(readMatch(path));
    }
    modes.at(arguments[1])(records);
}
