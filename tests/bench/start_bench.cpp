// Starts each program in turn under Xvfb, and measures the time until it has finished painting its first screen, its
// resident memory then, and its processor time while idle. Linux only. Usage: start_bench PROGRAM...
#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QHash>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThread>

#include <numeric>
#include <span>

namespace {

constexpr int kRuns = 11;
constexpr qint64 kMillisecondsWatched = 1500;
constexpr int kIdleSeconds = 5;

/// The first number after `key` in one of the process's files.
qint64 figure(const QProcess& process, const char* file, const QByteArray& key) {
    QFile source(QString("/proc/%1/%2").arg(process.processId()).arg(file));
    const QByteArray text = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    return text.mid(text.indexOf(key) + key.size()).simplified().split(' ').first().toLongLong();
}

/// Milliseconds from the start of `clock` until the screen looked as it does at the end, but for a fiftieth of what is
/// painted then. That allows for a caret or a demonstration game.
qint64 untilPainted(std::span<const quint32> screen, const QElapsedTimer& clock) {
    constexpr std::size_t kSampleStride = 97;
    std::vector<std::pair<qint64, std::vector<quint32>>> frames;
    while (clock.elapsed() < kMillisecondsWatched) {
        std::vector<quint32> sample;
        for (std::size_t at = 0; at < screen.size(); at += kSampleStride) {
            sample.push_back(screen[at]);
        }
        frames.emplace_back(clock.elapsed(), std::move(sample));
        QThread::msleep(2);
    }
    const auto differences = [&last = frames.back().second](const std::vector<quint32>& sample) {
        return std::inner_product(sample.begin(), sample.end(), last.begin(), 0, std::plus(), std::not_equal_to());
    };
    const int allowed = differences(frames.front().second) / 50;
    return std::ranges::find_if(frames, [&](const auto& frame) { return differences(frame.second) <= allowed; })->first;
}

qint64 median(QList<qint64> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const QStringList programs = QCoreApplication::arguments().mid(1);
    const QTemporaryDir home;
    QProcess server;
    server.start("Xvfb",
                 {"-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nocursor", "-fbdir", home.path()});
    QFile frameBuffer(home.filePath("Xvfb_screen0"));
    if (!server.waitForReadyRead() || !frameBuffer.open(QIODevice::ReadOnly)) {
        QTextStream(stderr) << "Xvfb did not start.\n";
        return 1;
    }
    qputenv("DISPLAY", ':' + server.readAll().trimmed());
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    // For a player who comes back, and not a newcomer.
    if (const QDir saved(qEnvironmentVariable("ZHANQI_START_DATA")); qEnvironmentVariableIsSet("ZHANQI_START_DATA")) {
        QDir(home.path()).mkdir("zhanqi");
        for (const QString& name : saved.entryList(QDir::Files)) {
            QFile::copy(saved.filePath(name), home.filePath("zhanqi/" + name));
        }
    }
    const std::span screen(reinterpret_cast<const quint32*>(frameBuffer.map(0, frameBuffer.size())),
                           frameBuffer.size() / sizeof(quint32));

    QHash<QString, QList<qint64>> times;
    QHash<QString, QList<qint64>> sizes;
    for (int run = 1; run <= kRuns; ++run) {
        for (const QString& program : programs) {
            QElapsedTimer clock;
            clock.start();
            QProcess process;
            process.start(program, {});
            process.waitForStarted();
            times[program] += untilPainted(screen, clock);
            if (process.state() != QProcess::Running || process.waitForFinished(0)) {
                QTextStream(stderr) << program << " is not running. " << process.readAllStandardError() << '\n';
                return 1;
            }
            sizes[program] += figure(process, "status", "VmRSS:");
            if (run == kRuns) {
                const qint64 before = figure(process, "schedstat", {});
                QThread::sleep(kIdleSeconds);
                QTextStream(stdout) << program << ": painted in " << median(times[program]) << " ms, "
                                    << median(sizes[program]) / 1024 << " MiB resident, "
                                    << (figure(process, "schedstat", {}) - before) / 1000
                                    << " microseconds of processor in " << kIdleSeconds << " idle seconds\n";
            }
            process.kill();
            process.waitForFinished();
            QThread::msleep(200);
        }
    }
    server.terminate();
    server.waitForFinished();
    return 0;
}
