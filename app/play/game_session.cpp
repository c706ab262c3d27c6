#include "app/play/game_session.h"

namespace zhanqi {
namespace {

constexpr int kLevelOfUnknownPlayer = 3;
constexpr std::chrono::milliseconds kThinkingTime{1000};

Move computerMove(const Game& game, int level, const Observation& observation, std::uint32_t seed,
                  const std::stop_token& stop) {
    const auto player = game.makePlayer(level > 0 ? level : kLevelOfUnknownPlayer);
    return player->choose(observation, {.time = kThinkingTime, .seed = seed}, stop).move;
}

bool isForcedPass(const Referee& referee) {
    return referee.legalMoves() == std::vector{Move::pass()};
}

} // namespace

GameSession::GameSession(MatchRecord record)
    : record_(std::move(record)), referee_(record_.match.refereeAtEnd()), person_(record_.personSeat()),
      secondsLeft_(record_.moveClock) {
    clock_.setInterval(std::chrono::seconds(1));
    clock_.callOnTimeout(this, &GameSession::tick);
    paceTimer_.setSingleShot(true);
    paceTimer_.callOnTimeout(this, [this] { commit(waitingMove_); });
}

std::vector<Move> GameSession::legalMoves() const {
    return isPersonsTurn() && !paused_ ? referee_.legalMoves() : std::vector<Move>{};
}

bool GameSession::hasPersonMoved() const {
    const auto own = std::span(history()).subspan(std::min<std::size_t>(record_.takenOverAt, history().size()));
    return std::ranges::any_of(own, [this](const Ply& ply) {
        const bool forAll = ply.move.type == Move::Type::Abandon || ply.move.type == Move::Type::Leave;
        return ply.move == Move::leave(person_) || (ply.seat == person_ && !forAll);
    });
}

std::optional<int> GameSession::secondsLeft() const {
    const bool counting = record_.moveClock > 0 && isPersonsTurn() && view().skipLimit > 0;
    return counting ? std::optional(secondsLeft_) : std::nullopt;
}

/// The number of plies before the person's last free choice.
std::optional<std::size_t> GameSession::undoTarget() const {
    for (std::size_t plies = history().size(); std::cmp_greater(plies--, record_.takenOverAt);) {
        const Ply& ply = history()[plies];
        if (ply.move == Move::leave(person_)) {
            return plies;
        }
        if (ply.seat != person_ || ply.move.type == Move::Type::Leave) {
            continue;
        }
        if (ply.move != Move::pass()) {
            return plies;
        }
        Referee before = record_.match.refereeAtEnd();
        before.rewind(plies);
        if (!isForcedPass(before)) {
            return plies;
        }
    }
    return std::nullopt;
}

std::optional<Reason> GameSession::play(const Move& move) {
    if (!isPersonsTurn()) {
        return isOver() ? Code::GameOver : Code::NotYourTurn;
    }
    auto objection = referee_.objection(move);
    if (!objection) {
        commit(move);
    }
    return objection;
}

void GameSession::append(const Move& move) {
    referee_.play(move);
    record_.match.tree.add(record_.match.tree.lineEnd(), move);
    secondsLeft_ = record_.moveClock;
}

void GameSession::commit(const Move& move) {
    stopWork();
    append(move);
    sinceLastMove_.start();
    emit recordChanged();
    emit played();
    proceed();
}

void GameSession::undo() {
    if (!canUndo()) {
        return;
    }
    stopWork();
    const std::size_t plies = *undoTarget();
    MoveTree& tree = record_.match.tree;
    const MoveTree::Node last = plies == 0 ? MoveTree::kRoot : tree.path(tree.lineEnd())[plies - 1];
    for (const MoveTree::Node next : tree.children(last)) {
        tree.remove(next);
    }
    referee_.rewind(plies);
    record_.assisted = true;
    jumping_ = false;
    secondsLeft_ = record_.moveClock;
    emit recordChanged();
    emit jumped();
    proceed();
}

void GameSession::requestHint() {
    if (isPersonsTurn() && isRunning() && !isForcedPass(referee_)) {
        markAssisted();
        think(kHighestLevel, [this](const Move& move) { emit hintReady(move); });
    }
}

void GameSession::resign() {
    if (!isOver() && !isPersonDefeated()) {
        commit(isPersonsTurn() ? Move::resign() : Move::leave(person_));
    }
}

bool GameSession::offerDraw() {
    const std::vector<SeatState> seats = view().seats;
    for (Seat seat = 0; seat < std::ssize(seats); ++seat) {
        const bool isEnemy = seats[seat].present && !seats[seat].defeated && seats[seat].side != seats[person_].side;
        if (isOver() || (isEnemy && !record_.game().acceptsDraw(referee_.observe(seat)))) {
            return false;
        }
    }
    commit(Move::draw());
    return true;
}

void GameSession::abandon() {
    if (!isOver()) {
        commit(Move::abandon());
    }
}

void GameSession::jumpToResult() {
    jumping_ = isPersonDefeated();
    setPaused(false);
}

void GameSession::setGuess(Point origin, Kind guess) {
    record_.marks.erase(origin);
    if (guess != kHiddenKind) {
        record_.marks[origin] = guess;
    }
    emit recordChanged();
    emit statusChanged();
}

void GameSession::markAssisted() {
    if (!isOver() && !std::exchange(record_.assisted, true)) {
        emit recordChanged();
        emit statusChanged();
    }
}

void GameSession::setPace(int milliseconds) {
    pace_ = milliseconds;
}

void GameSession::setPaused(bool paused) {
    paused_ = paused;
    proceed();
}

void GameSession::setHeld(bool held) {
    if (std::exchange(held_, held) != held) {
        sinceLastMove_.start();
        proceed();
    }
}

void GameSession::stopWork() {
    computer_.cancel();
    paceTimer_.stop();
    clock_.stop();
}

void GameSession::proceed() {
    stopWork();
    if (isRunning()) {
        if (jumping_) {
            finishInBackground();
        } else if (isForcedPass(referee_)) {
            playAtPace(Move::pass());
        } else if (!isPersonsTurn()) {
            think(record_.players[referee_.turn()].level, [this](const Move& move) { playAtPace(move); });
        } else if (secondsLeft()) {
            clock_.start();
        }
    }
    emit statusChanged();
}

void GameSession::think(int level, const std::function<void(Move)>& use) {
    computer_.start(
        [game = &record_.game(), level, observation = referee_.observe(referee_.turn()), seed = record_.seed](
            const std::stop_token& stop) { return computerMove(*game, level, observation, seed, stop); },
        use);
}

void GameSession::playAtPace(const Move& move) {
    const bool afterBattle = !history().empty() && history().back().find<Battle>() != nullptr;
    const qint64 due = (afterBattle ? pace_ * 3 / 2 : pace_) - sinceLastMove_.elapsed();
    waitingMove_ = move;
    paceTimer_.start(std::chrono::milliseconds(std::max<qint64>(0, due)));
}

void GameSession::finishInBackground() {
    computer_.start(
        [record = record_](const std::stop_token& stop) {
            Referee referee = record.match.refereeAtEnd();
            std::vector<Move> moves;
            while (!referee.isOver() && !stop.stop_requested()) {
                const int level = record.players[referee.turn()].level;
                moves.push_back(computerMove(record.game(), level, referee.observe(referee.turn()), record.seed, stop));
                referee.play(moves.back());
            }
            return moves;
        },
        [this](const std::vector<Move>& moves) {
            for (const Move& move : moves) {
                append(move);
            }
            emit recordChanged();
            emit jumped();
            proceed();
        });
}

void GameSession::tick() {
    if (--secondsLeft_ > 0) {
        emit statusChanged();
    } else {
        commit(Move::pass());
    }
}

} // namespace zhanqi
