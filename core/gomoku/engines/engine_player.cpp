#include "core/gomoku/engines/engine_player.h"

#include "core/gomoku/engines/engine_process.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/gomoku_game.h"
#include "core/gomoku/grid.h"

#include <QFileInfo>

namespace zhanqi::gomoku {
namespace {

using namespace std::chrono_literals;

constexpr auto kStartPatience = 10s;
constexpr auto kRestartPatience = 2s;
constexpr auto kDefaultTurn = 1000ms;
/// Real engines overrun their time, so an engine counts as hung only after twice its time and this much more.
constexpr auto kGrace = 2s;
constexpr auto kPointPattern = R"(-?\d+ ?, ?-?\d+)";

QStringList settings(const Observation& observation, const SearchLimits& limits, std::chrono::milliseconds turn) {
    const int rule = std::array{0, 1, 4}[static_cast<int>(rulesNamed(observation.options.rules()))];
    QStringList lines{QString("INFO rule %1").arg(rule), QString("INFO timeout_turn %1").arg(turn.count()),
                      "INFO timeout_match 1000000000", "INFO time_left 1000000000"};
    if (limits.threads > 1) {
        lines += QString("INFO thread_num %1").arg(limits.threads);
    }
    if (limits.memory) {
        lines += QString("INFO max_memory %1").arg(*limits.memory);
    }
    return lines;
}

QString pointText(Point point, int size) {
    return QString("%1,%2").arg(xOf(point)).arg(yFromTop(point, size));
}

/// In playing order. A stone ends in ",1" if it is the mover's, and in ",2" if not.
QStringList stoneLines(const Snapshot& snapshot) {
    QStringList lines;
    for (const SeenPiece& stone : playingOrder(snapshot)) {
        const char* whose = stone.seat == snapshot.turn ? ",1" : ",2";
        lines += pointText(stone.point, detailOf(snapshot).size) + (isInOpening(snapshot) ? "" : whose);
    }
    return lines;
}

QStringList wholeQuestion(const Snapshot& snapshot) {
    if (snapshot.pieces.empty() && !isInOpening(snapshot)) {
        return {"BEGIN"};
    }
    return QStringList(isInOpening(snapshot) ? "SWAP2BOARD" : "BOARD") << stoneLines(snapshot) << "DONE";
}

/// The entries that a reply stands for. Throws Refusal if they cannot be played.
std::vector<Move> entriesOf(const QString& reply, const Observation& observation) {
    const Snapshot& snapshot = observation.snapshot;
    const auto illegal = [&](const Reason& why) {
        return Refusal(Reason(GomokuCode::EnginePlayed, {reply.toStdString()}).because(why));
    };
    std::vector<Move> entries;
    for (const QRegularExpressionMatch& match : QRegularExpression(kPointPattern).globalMatch(reply)) {
        bool fitsX = false;
        bool fitsY = false;
        const Point point = pointFromTop(match.captured().section(',', 0, 0).toInt(&fitsX),
                                         match.captured().section(',', 1).toInt(&fitsY), detailOf(snapshot).size);
        if (point == kNoPoint || !fitsX || !fitsY) {
            throw illegal(Code::NotAMove);
        }
        if (snapshot.pieceAt(point) != kNoPiece || std::ranges::count(entries, Move::place(point)) > 0) {
            throw illegal({GomokuCode::PointTaken, {nameOf(point)}});
        }
        entries.push_back(Move::place(point));
    }
    const std::size_t stones = entries.size();
    if (observation.legalMoves.front().isChoice()) {
        const std::array choices{take(Black), take(White), Move::choice(AddTwo)};
        if (stones >= observation.legalMoves.size()) {
            throw illegal(GomokuCode::ChoiceDue);
        }
        entries.insert(entries.begin(), choices[stones]);
    } else if (stones != (isInOpening(snapshot) ? 3 : 1)) {
        throw illegal(Code::NotAMove);
    }
    return entries;
}

std::string lineOf(const Observation& observation) {
    std::string line = observation.options.rules() + std::to_string(detailOf(observation.snapshot).size);
    for (const Ply& ply : observation.history) {
        line += ' ' + game().moveText(ply.move);
    }
    return line;
}

} // namespace

struct EnginePlayer::Running {
    Running(const QString& program, const Observation& observation)
        : process(program), size(detailOf(observation.snapshot).size), rules(observation.options.rules()) {}

    /// Whether it lacks only the opponent's last stone. It then gets TURN, and can keep what its search has learnt.
    bool follows(const Observation& observation) const {
        const QStringList lines = stoneLines(observation.snapshot);
        return size == detailOf(observation.snapshot).size && rules == observation.options.rules() && !stones.empty() &&
               lines.size() == stones.size() + 1 && lines.first(stones.size()) == stones && lines.last().endsWith(",2");
    }

    EngineProcess process;
    int size;
    std::string rules;
    /// Its board after its last move, as in stoneLines. Empty before that, and after a Swap2 question.
    QStringList stones;
};

EnginePlayer::EnginePlayer(QString program) : program_(std::move(program)) {
    const QFileInfo file(program_);
    if (!file.exists()) {
        throw Refusal(Code::FileMissing);
    }
    if (!file.isFile() || !file.isExecutable() || !file.fileName().startsWith("pbrain-", Qt::CaseInsensitive)) {
        throw Refusal(GomokuCode::NotAnEngine);
    }
}

EnginePlayer::~EnginePlayer() = default;

/// An engine that follows this game or has an empty board of the right size, or null if a stop is requested.
std::unique_ptr<EnginePlayer::Running> EnginePlayer::prepare(const Observation& observation,
                                                             const std::stop_token& stop) const {
    std::unique_ptr<Running> engine;
    bool mayRestart = false;
    if (const std::lock_guard lock(mutex_); !idle_.empty()) {
        const auto chosen =
            std::find_if(idle_.begin(), idle_.end() - 1, [&](const auto& idle) { return idle->follows(observation); });
        engine = std::move(*chosen);
        idle_.erase(chosen);
        mayRestart = understandsRestart_ && engine->size == detailOf(observation.snapshot).size;
    }
    if (engine && engine->follows(observation)) {
        return engine;
    }
    if (mayRestart) {
        try {
            engine->rules = observation.options.rules();
            engine->stones.clear();
            const auto reply = engine->process.ask({"RESTART"}, "OK|UNKNOWN.*", kRestartPatience, stop);
            if (!reply || reply == "OK") {
                return reply ? std::move(engine) : nullptr;
            }
        } catch (const Refusal&) {
            // Silence and an error mean the same as UNKNOWN.
        }
        // An engine need not know RESTART. From now on it is started afresh instead.
        const std::lock_guard lock(mutex_);
        understandsRestart_ = false;
    }
    engine = std::make_unique<Running>(program_, observation);
    const QString start = QString("START %1").arg(engine->size);
    return engine->process.ask({start}, "OK", kStartPatience, stop) ? std::move(engine) : nullptr;
}

Decision EnginePlayer::choose(const Observation& observation, const SearchLimits& limits, const std::stop_token& stop,
                              QStringList& messages) const {
    std::string line = lineOf(observation);
    if (const std::lock_guard lock(mutex_); promised_.contains(line)) {
        return {promised_[line]};
    }
    const Snapshot& snapshot = observation.snapshot;
    const auto standIn = [&] { return game().makePlayer({kHighestLevel})->choose(observation, limits, stop); };
    // The protocol has no words for Renju's tournament rules.
    if (isInOpening(snapshot) && isTournamentRule(openingRuleOf(observation.options))) {
        Decision decision = standIn();
        if (!hasStoodIn_.exchange(true)) {
            decision.notice = GomokuCode::EnginesLackOpening;
        }
        return decision;
    }
    // A game can be resumed in the middle of the engine's opening, for which the protocol has no question.
    const bool isMidOpening = !snapshot.pieces.empty() && !observation.legalMoves.front().isChoice();
    if (isInOpening(snapshot) && (isMidOpening || !understandsSwap2_)) {
        return standIn();
    }
    const std::chrono::milliseconds turn = limits.time.value_or(kDefaultTurn);
    std::unique_ptr<Running> engine = prepare(observation, stop);
    if (!engine) {
        return {observation.legalMoves.front()};
    }
    const QStringList question = engine->follows(observation)
                                     ? QStringList("TURN " + stoneLines(snapshot).last().section(',', 0, 1))
                                     : wholeQuestion(snapshot);
    const QString replies = QString("SWAP|%1( %1)*|").arg(kPointPattern) +
                            (isInOpening(snapshot) ? "UNKNOWN.*" : QString("SUGGEST %1").arg(kPointPattern));
    const auto reply =
        engine->process.ask(settings(observation, limits, turn) + question, replies, 2 * turn + kGrace, stop);
    if (!reply) {
        return {observation.legalMoves.front()};
    }
    if (reply->startsWith("UNKNOWN")) {
        Decision decision = standIn();
        if (understandsSwap2_.exchange(false)) {
            decision.notice = GomokuCode::EngineLacksSwap2;
        }
        return decision;
    }
    messages = engine->process.messages();
    const std::vector<Move> entries = entriesOf(*reply, observation);
    if (reply->startsWith("SUGGEST")) {
        engine->process.confirm(pointText(entries.front().to, detailOf(snapshot).size));
    }
    if (!isInOpening(snapshot)) {
        engine->stones = stoneLines(snapshot) << pointText(entries.front().to, detailOf(snapshot).size) + ",1";
    }

    const std::lock_guard lock(mutex_);
    for (std::size_t next = 1; next < entries.size(); ++next) {
        line += ' ' + game().moveText(entries[next - 1]);
        promised_[line] = entries[next];
    }
    idle_.push_back(std::move(engine));
    return {entries.front()};
}

} // namespace zhanqi::gomoku
