#include "app/play/game_session.h"

namespace zhanqi {
namespace {

/// What an undo leaves on a clock at least, so that a game lost on time can go on.
constexpr qint64 kMillisecondsAfterUndo = 20'000;

bool isForcedPass(const Referee& referee) {
    return referee.legalMoves() == std::vector{Move::pass()};
}

} // namespace

GameSession::GameSession(MatchRecord record, const Regrets& regrets)
    : record_(std::move(record)), regrets_(regrets), referee_(record_.match.refereeAtEnd()), computers_(record_) {
    connect(&clocks_, &GameClocks::ticked, this, &GameSession::statusChanged);
    connect(&clocks_, &GameClocks::moveTimeUp, this, [this] { commit(Move::pass()); });
    connect(&clocks_, &GameClocks::gameTimeUp, this,
            [this] { commit(Move::leave(view().seatHeldBy(referee_.actor()))); });
    paceTimer_.setSingleShot(true);
    paceTimer_.callOnTimeout(this, [this] { commit(waitingMove_); });
}

Seat GameSession::person() const {
    return isPersonsTurn() ? referee_.actor() : std::max(record_.personSeat(), record_.match.start.seats().front());
}

std::vector<Move> GameSession::legalMoves() const {
    return isPersonsTurn() && !paused_ ? referee_.legalMoves() : std::vector<Move>{};
}

bool GameSession::isPersonDefeated() const {
    const Snapshot seen = view();
    return seen.seats[seen.seatHeldBy(person())].defeated;
}

bool GameSession::isPersonsDoing(const Ply& ply) const {
    const Seat doer = ply.move.type == Move::Type::Leave ? view().seats[ply.move.seat].holder : ply.actor;
    return record_.players[doer].person && ply.move.type != Move::Type::Abandon;
}

bool GameSession::hasPersonMoved() const {
    const auto own = std::span(history()).subspan(std::min<std::size_t>(record_.takenOverAt, history().size()));
    return std::ranges::any_of(own, [this](const Ply& ply) { return isPersonsDoing(ply); });
}

std::optional<int> GameSession::secondsLeft() const {
    const bool counting = record_.moveClock > 0 && isPersonsTurn() && view().skipLimit > 0;
    return counting ? std::optional(clocks_.moveSecondsLeft()) : std::nullopt;
}

/// The number of plies before a person's last free choice.
std::optional<std::size_t> GameSession::undoTarget() const {
    for (std::size_t plies = history().size(); std::cmp_greater(plies--, record_.takenOverAt);) {
        const Ply& ply = history()[plies];
        if (!isPersonsDoing(ply)) {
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
    clocks_.resetMoveClock();
}

void GameSession::commit(const Move& move) {
    stopWork();
    append(move);
    engineFailure_.reset();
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
    for (Participant& player : record_.players) {
        if (record_.timeLimit > 0) {
            player.timeUsed =
                std::clamp<qint64>(record_.timeLimit * qint64{1000} - kMillisecondsAfterUndo, 0, player.timeUsed);
        }
    }
    jumping_ = false;
    engineFailure_.reset();
    clocks_.resetMoveClock();
    emit recordChanged();
    emit jumped();
    proceed();
}

void GameSession::requestHint() {
    if (isPersonsTurn() && isRunning() && !isForcedPass(referee_)) {
        markAssisted();
        think(kNoSeat, [this](const Move& move) { emit hintReady(move); });
    }
}

void GameSession::resign() {
    if (!isOver() && !isPersonDefeated()) {
        commit(isPersonsTurn() ? Move::resign() : Move::leave(view().seatHeldBy(person())));
    }
}

bool GameSession::offerDraw() {
    const Snapshot seen = view();
    const int side = seen.seats[seen.seatHeldBy(person())].side;
    for (const Seat seat : record_.match.start.seats()) {
        const SeatState& state = seen.seats[seat];
        const bool mustAgree = !state.defeated && state.side != side && !record_.players[state.holder].person;
        if (isOver() || (mustAgree && !record_.game().acceptsDraw(referee_.observe(seat)))) {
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

void GameSession::replaceEngine() {
    Participant& player = record_.players[referee_.actor()];
    player = {.level = kHighestLevel, .colour = player.colour, .timeUsed = player.timeUsed};
    computers_ = Computers(record_);
    emit recordChanged();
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

void GameSession::setPaused(bool paused) {
    paused_ = paused;
    engineFailure_.reset();
    proceed();
}

void GameSession::setHeld(bool held) {
    if (std::exchange(held_, held) != held) {
        sinceLastMove_.start();
        proceed();
    }
}

void GameSession::stopWork() {
    clocks_.stop();
    computer_.cancel();
    paceTimer_.stop();
}

void GameSession::proceed() {
    stopWork();
    if (!isRunning()) {
        if (!isOver() && record_.game().info().timed) {
            emit recordChanged();
        }
    } else if (jumping_) {
        finishInBackground();
    } else if (isForcedPass(referee_)) {
        playAtPace(Move::pass());
    } else {
        clocks_.run(referee_.actor(), secondsLeft().has_value());
        if (!isPersonsTurn()) {
            think(referee_.actor(), [this](const Move& move) { playAtPace(move); });
        }
    }
    emit statusChanged();
}

void GameSession::think(Seat player, const std::function<void(Move)>& use) {
    Observation observation = referee_.observe(referee_.turn());
    if (player != kNoSeat) {
        observation.regretted = regrets_.at(record_.match);
    }
    computer_.start([computers = computers_, player, observation = std::move(observation),
                     time = thinkingTime(record_, referee_.actor())](
                        const std::stop_token& stop) { return computers.move(player, observation, time, stop); },
                    [this, use](const std::variant<Move, Reason>& answer) {
                        if (const auto* move = std::get_if<Move>(&answer)) {
                            use(*move);
                        } else {
                            engineFailure_ = std::get<Reason>(answer);
                            paused_ = true;
                            proceed();
                        }
                    });
}

void GameSession::playAtPace(const Move& move) {
    clocks_.stop();
    // A stone makes no journey and a battle takes longer to follow, so the pause is fitted to what is on show.
    const bool afterBattle = !history().empty() && history().back().find<Battle>() != nullptr;
    const int pause = record_.game().formationRules() == nullptr ? pace_ / 2 : pace_ + (afterBattle ? pace_ / 2 : 0);
    waitingMove_ = move;
    paceTimer_.start(std::chrono::milliseconds(std::max<qint64>(0, pause - sinceLastMove_.elapsed())));
}

void GameSession::finishInBackground() {
    computer_.start(
        [record = record_, computers = computers_](const std::stop_token& stop) {
            Referee referee = record.match.refereeAtEnd();
            std::vector<Move> moves;
            while (!referee.isOver() && !stop.stop_requested()) {
                const Seat player = referee.actor();
                const auto answer =
                    computers.move(player, referee.observe(referee.turn()), thinkingTime(record, player), stop);
                moves.push_back(referee.play(std::get<Move>(answer)).move);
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

} // namespace zhanqi
