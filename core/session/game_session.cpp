#include "core/session/game_session.h"

#include "core/formats/game_plugin.h"

namespace zhanqi {

GameSession::GameSession(LiveMatch& match, const Preferences& preferences, const QSettings& experience)
    : match_(match), preferences_(preferences), experience_(experience),
      pacer_([this](const Move& move) { commit(move); }) {
    connect(&clocks_, &GameClocks::ticked, this, &GameSession::statusChanged);
    connect(&clocks_, &GameClocks::runningOut, this, [this] {
        if (isPersonsTurn()) {
            emit timeRunningOut();
        }
    });
    connect(&clocks_, &GameClocks::moveTimeUp, this, [this] { commit(Move::pass()); });
    connect(&clocks_, &GameClocks::gameTimeUp, this,
            [this] { commit(Move::leave(view().seatHeldBy(referee().actor()))); });
    connect(&coach_, &Coach::passed, this, &GameSession::commit);
    connect(&coach_, &Coach::objected, this, &GameSession::statusChanged);
    beforeJump_.setSingleShot(true);
    beforeJump_.callOnTimeout(this, &GameSession::finishInBackground);
}

void GameSession::handOver() {
    if (const Seat awaited = awaitedPerson(); awaited != kNoSeat) {
        screen_.handTo(awaited);
        emit jumped();
        proceed();
    }
}

void GameSession::takeScreenBack() {
    if (!isOver() && screen_.handTo(kNoSeat)) {
        emit jumped();
        proceed();
    }
}

std::span<const Ply> GameSession::lastRound() const {
    const std::span<const Ply> recent = history().last(std::min(history().size(), header().seats.size()));
    const auto own = std::ranges::find(recent.rbegin(), recent.rend(), person(), &Ply::actor);
    return own == recent.rend() ? recent : recent.last(own - recent.rbegin() + 1);
}

bool GameSession::mayMove() const {
    return isPersonsTurn() && screen_.viewpoint() == referee().actor() && !autopilot_->playsFor(referee().actor()) &&
           !isConcealed_ && !coach_.holdsMove();
}

bool GameSession::isRunning() const {
    const bool awaitsFirstPerson = screen_.isVacant() && awaitedPerson() != kNoSeat;
    return !paused_ && !held_ && (!isLookingBack_ || header().isRatedOnAClock()) && !isOver() && !awaitsFirstPerson &&
           !coach_.holdsMove();
}

std::vector<Move> GameSession::legalMoves() const {
    return mayMove() && !paused_ ? referee().legalMoves() : std::vector<Move>{};
}

bool GameSession::isPersonDefeated() const {
    const Snapshot table = seen();
    const std::vector<Seat> people = record().people();
    return !people.empty() &&
           std::ranges::none_of(people, [&](Seat player) { return table.isActive(table.seatHeldBy(player)); });
}

std::optional<int> GameSession::secondsLeft() const {
    const int seconds = record().moveClock;
    const bool counting = seconds > 0 && isPersonsTurn() &&
                          record().game().allows(record().match.start.options, kMoveClock, std::to_string(seconds));
    return counting ? std::optional(clocks_.moveSecondsLeft()) : std::nullopt;
}

bool GameSession::hasBeatenOpponent() const {
    const Snapshot end = seen();
    return isOver() && opponent() != nullptr && end.hasWon(person()) && !end.outcome->isShared;
}

const Character* GameSession::nextOpponent() const {
    return hasBeatenOpponent() && opponent() != &charactersOf(record().game()).back() ? opponent() + 1 : nullptr;
}

bool GameSession::isCoached() const {
    const bool isFirst = opponent() != nullptr && opponent() == charactersOf(record().game()).data();
    return mayBeCoached() && preferences_.boardOptions().isOn({kCoach.key, isFirst});
}

std::optional<Reason> GameSession::play(const Move& move) {
    if (!mayMove()) {
        return isOver() ? Code::GameOver : Code::NotYourTurn;
    }
    auto objection = referee().objection(move);
    if (objection) {
        return objection;
    }
    engineNotice_.reset();
    if (isCoached() && referee().legalMoves().size() > 1) {
        // Its silence is advice too.
        markAssisted();
        coach_.consider(record().game(), record().briefing(referee()), move);
        proceed();
    } else {
        commit(move);
    }
    return std::nullopt;
}

void GameSession::reconsider() {
    coach_.dropMove();
    proceed();
}

void GameSession::append(const Move& move) {
    match_.append(move);
    clocks_.resetMoveClock();
    autopilot_->update(seen());
}

void GameSession::commit(const Move& move) {
    stopWork();
    coach_.dropMove();
    append(move);
    computerFailure_.reset();
    pacer_.noteShown();
    emit recordChanged();
    if (!isConcealed_) {
        emit played();
    }
    proceed();
}

void GameSession::undo() {
    if (!canUndo()) {
        return;
    }
    stopWork();
    coach_.dropMove();
    match_.undo();
    wantsJump_.reset();
    autopilot_->clear();
    computerFailure_.reset();
    clocks_.resetMoveClock();
    emit recordChanged();
    emit jumped();
    proceed();
}

void GameSession::requestHint() {
    if (mayMove() && isRunning() && !match_.isForcedPass() && !record().rated) {
        markAssisted();
        hint_.start(
            [game = &record().game(), known = record().briefing(referee()), limits = hintLimits(record())](
                const std::stop_token& stop) { return game->analyse(known, {.limits = limits}, stop).moves.front(); },
            [this](const Appraisal& hint) { emit hintFound(hint); },
            [this](const Reason& reason) { emit hintFailed(reason); });
    }
}

Seat GameSession::computerPartner() const {
    const Snapshot table = seen();
    for (const Seat seat : record().match.start.seats) {
        if (person() != kNoSeat && table.seats[seat].side == table.seats[person()].side &&
            !record().players[seat].person) {
            return seat;
        }
    }
    return kNoSeat;
}

void GameSession::setRequest(const std::string& request) {
    match_.record().players[computerPartner()].request = QString::fromStdString(request);
    computers_ = Computers(record());
    emit recordChanged();
    if (referee().actor() == computerPartner()) {
        proceed();
    }
}

void GameSession::resign() {
    const Seat seat = view().seatHeldBy(person());
    if (!isOver() && view().isActive(seat)) {
        commit(referee().actor() == person() ? Move::resign() : Move::leave(seat));
    }
}

bool GameSession::offerDraw() {
    const Snapshot table = seen();
    const int side = table.seats[table.seatHeldBy(person())].side;
    for (const Seat seat : record().match.start.seats) {
        const SeatState& state = table.seats[seat];
        const bool mustAgree = !state.defeated && state.side != side && !record().players[state.holder].person;
        Observation known = referee().observe(seat);
        known.people = record().people();
        if (isOver() || (mustAgree && !record().game().acceptsDraw(known))) {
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
    if (isPersonDefeated()) {
        wantsJump_ = true;
    }
    setPaused(false);
}

void GameSession::watchTheRest() {
    wantsJump_ = false;
    setPaused(false);
}

bool GameSession::isJumping() const {
    if (isOver() || !isPersonDefeated()) {
        return false;
    }
    // While a partner plays on, the person still has a part in the game.
    const Seat partner = computerPartner();
    const bool partnerPlaysOn = partner != kNoSeat && view().isActive(partner);
    return wantsJump_.value_or(!partnerPlaysOn && !preferences_.boardOptions().isOn(kWatchesTheRest));
}

void GameSession::replaceEngine() {
    Participant& player = match_.record().players[referee().actor()];
    player = standInFor(player);
    computers_ = Computers(record());
    emit recordChanged();
    setPaused(false);
}

void GameSession::setGuess(Point origin, Kind guess) {
    screen_.setGuess(origin, guess);
    emit recordChanged();
    emit statusChanged();
}

void GameSession::markAssisted() {
    if (!std::exchange(match_.record().assisted, true)) {
        emit recordChanged();
        emit statusChanged();
    }
}

void GameSession::setPaused(bool paused) {
    paused_ = paused;
    computerFailure_.reset();
    proceed();
}

void GameSession::setHeld(bool held) {
    if (std::exchange(held_, held) != held) {
        pacer_.noteShown();
        proceed();
    }
}

void GameSession::setLookingBack(bool isLookingBack) {
    if (std::exchange(isLookingBack_, isLookingBack) != isLookingBack && !header().isRatedOnAClock()) {
        pacer_.noteShown();
        proceed();
    }
}

void GameSession::stopWork() {
    clocks_.stop();
    computer_.cancel();
    hint_.cancel();
    pacer_.cancel();
    beforeJump_.stop();
}

void GameSession::proceed() {
    stopWork();
    const bool conceals = header().isRatedOnAClock() && !isOver() && (paused_ || held_);
    if (std::exchange(isConcealed_, conceals) != conceals) {
        emit jumped();
    }
    const Seat mover = referee().actor();
    if (!isRunning()) {
        if (!isOver() && header().isTimed()) {
            emit recordChanged();
        }
    } else if (isJumping() && wantsJump_.has_value()) {
        finishInBackground();
    } else if (isJumping()) {
        beforeJump_.start(3 * pace());
    } else if (match_.isForcedPass()) {
        playAtPace(Move::pass());
    } else if (const auto move =
                   autopilot_->playsFor(mover) ? autopilot_->nextMove(referee().observe(mover)) : std::nullopt) {
        playAtPace(*move, true);
    } else {
        clocks_.run(mover, secondsLeft().has_value());
        if (!isPersonsTurn()) {
            think();
        }
    }
    emit statusChanged();
}

void GameSession::think() {
    const Seat player = referee().actor();
    Observation observation = record().briefing(referee());
    if (!record().rated) {
        observation.experience = pluginOf(record().game()).recall(record().match, experience_);
    }
    computer_.start([computers = computers_, player, observation = std::move(observation),
                     limits = thinkingLimits(record(), player)](
                        const std::stop_token& stop) { return computers.move(player, observation, limits, stop); },
                    [this](const Decision& decision) {
                        engineNotice_ = decision.notice ? decision.notice : engineNotice_;
                        playAtPace(decision.move, std::ranges::any_of(header().seats, [this](Seat seat) {
                                       return autopilot_->playsFor(seat);
                                   }));
                    },
                    [this](const Reason& reason) { pauseOnFailure(reason); });
}

void GameSession::pauseOnFailure(const Reason& reason) {
    computerFailure_ = reason;
    paused_ = true;
    proceed();
}

void GameSession::playAtPace(const Move& move, bool isRoutine) {
    clocks_.stop();
    pacer_.schedule(move, history(), pace(), isRoutine);
}

std::function<std::vector<Move>(const Progress&)> GameSession::playout() const {
    return [game = record(), computers = computers_](const Progress& progress) {
        return computers.playOut(game, progress);
    };
}

void GameSession::finishWith(const std::vector<Move>& moves) {
    stopWork();
    for (const Move& move : moves) {
        append(move);
    }
    emit recordChanged();
    emit jumped();
    proceed();
}

void GameSession::finishInBackground() {
    computer_.start([play = playout()](const std::stop_token& stop) { return play({.stop = stop}); },
                    [this](const std::vector<Move>& moves) { finishWith(moves); },
                    [this](const Reason& reason) { pauseOnFailure(reason); });
}

} // namespace zhanqi
