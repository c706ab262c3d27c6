// Measures the frames of animation at 1920x1080, and how long input waits while the computer thinks.
#include "core/registry.h"
#include "core/search/series.h"
#include "tests/support/files.h"
#include "tests/support/window_driver.h"
#include "views/board/game_overlays.h"

#include <QApplication>
#include <QTest>

namespace {

using namespace zhanqi;

void report(const QString& name, std::vector<double> times) {
    std::ranges::sort(times);
    QTextStream(stdout) << name << ": " << times.size() << " samples, median " << times[times.size() / 2] << " ms, 99% "
                        << times[times.size() * 99 / 100] << " ms, worst " << times.back() << " ms\n";
}

double timed(const std::function<void()>& step) {
    QElapsedTimer timer;
    timer.start();
    step();
    QApplication::processEvents();
    QApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void measureFrames(const Game& game) {
    constexpr int kFrame = 16;
    constexpr std::size_t kPlies = 60;
    Series series{.game = &game, .limits = {.seed = 1}};
    Random random(1);
    series.players.assign(Referee(game, game.randomStart({}, random)).snapshot(0).sideCount(), game.makeGreedyPlayer());
    const Match match = playSeriesGame(series, 0).match;
    Referee referee(game, match.start);
    BoardView view;
    view.resize(1920, 1080);
    view.setStage(lookOf(game), framingOf(game, match.start.options));
    view.showPosition(referee.snapshot(0));
    view.show();
    QTest::qWait(100);
    std::vector<double> frames;
    std::vector<double> arrivals;
    for (const Move& move : match.tree.mainLine()) {
        const Ply ply = referee.play(move);
        PlyAnimation animation(view.board(), ply, referee.snapshot(0), {.travel = 500, .battle = 1000});
        for (int time = kFrame; time < animation.duration(); time += kFrame) {
            frames.push_back(timed([&] { animation.setCurrentTime(time); }));
        }
        arrivals.push_back(timed([&] {
            view.showPosition(referee.snapshot(0), referee.history());
            view.board().gameOverlays().showLosses(0, {});
        }));
        if (referee.history().size() == kPlies) {
            break;
        }
    }
    if (!frames.empty()) {
        report(lookOf(game).title() + ", a frame", frames);
    }
    report(lookOf(game).title() + ", the position after a move", arrivals);
}

void measureInput(const Game& game) {
    test::WindowDriver app;
    MatchRecord record = test::randomMatch(game, game.info().rules().front(), 1, 1);
    std::vector<Participant> players(record.players.size(), {.level = kHighestLevel});
    const Seat last = record.match.refereeAtEnd().history().back().seat;
    players[last] = {.person = true};
    app.playOn(record, players);
    QTest::qWait(1);
    QApplication::processEvents();
    std::vector<double> waits;
    for (int press = 0; !app.session().isPersonsTurn(); ++press) {
        waits.push_back(timed([&] { QTest::keyClick(&app.board(), press % 2 == 0 ? Qt::Key_Left : Qt::Key_Right); }));
        QTest::qWait(10);
    }
    report(lookOf(game).title() + ", a key while level 5 thinks", waits);
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    for (const Game* game : allGames()) {
        measureInput(*game);
        measureFrames(*game);
    }
    return 0;
}
