#include "app/play/game_session.h"

#include "views/sound/sounds.h"

namespace zhanqi {
namespace {

/// What an undo leaves on a clock at least, so that a game lost on time can go on.
constexpr qint64 kMillisecondsAfterUndo = 20'000;

constexpr std::chrono::milliseconds kTimeWhenUnwatched(20);

bool isForcedPass(const Referee& referee) {
    return referee.legalMoves() == std::vector{Move::pass()};
}

} // namespace

GameSession::GameSession(MatchRecord record, const Regrets& regrets)
    : record_(std::move(record)), regrets_(regrets), referee_(record_.match.refereeAtEnd()), computers_(record_) {
    connect(&clocks_, &GameClocks::ticked, this, &GameSession::statusChanged);
    connect(&clocks_, &GameClocks::runningOut, this, [this] {
        if (isPersonsTurn()) {
            playSound(Sound::Clock);
        }
    });
    connect(&clocks_, &GameClocks::moveTimeUp, this, [this] { commit(Move::pass()); });
    connect(&clocks_, &GameClocks::gameTimeUp, this,
            [this] { commit(Move::leave(view().seatHeldBy(referee_.actor()))); });
    paceTimer_.setSingleShot(true);
    paceTimer_.callOnTimeout(this, [this] { commit(waitingMove_); });
}

Seat GameSession::person() const {
    if (keepsSecrets() && atScreen_ != kNoSeat) {
        return atScreen_;
    }
    if (isPersonsTurn()) {
        return referee_.actor();
    }
    const std::vector<Seat> people = record_.people();
    if (people.size() > 1) {
        const Snapshot seats = referee_.snapshot(people.front());
        return std::ranges::max(people, {}, [&](Seat player) { return seats.isActive(seats.seatHeldBy(player)); });
    }
    return people.empty() ? record_.match.start.seats.front() : people.front();
}

Viewpoint GameSession::viewpoint() const {
    if (record_.people().empty()) {
        return kReferee;
    }
    return keepsSecrets() ? atScreen_ : person();
}

Seat GameSession::awaitedPerson() const {
    if (keepsSecrets() && atScreen_ == kNoSeat && !isOver()) {
        // The next person to move, even while it is a computer's turn.
        const Snapshot seen = view();
        const auto seats = static_cast<int>(seen.seats.size());
        for (int step = 0; step < seats; ++step) {
            if (const Seat seat = (seen.turn + step) % seats; record_.players[seat].person && seen.isActive(seat)) {
                return seat;
            }
        }
    }
    const bool due = keepsSecrets() && isPersonsTurn() && referee_.actor() != atScreen_ &&
                     !marches_.contains(referee_.actor()) && !isForcedPass(referee_);
    return due ? referee_.actor() : kNoSeat;
}

void GameSession::handOver() {
    if (awaitedPerson() != kNoSeat) {
        atScreen_ = awaitedPerson();
        emit jumped();
        proceed();
    }
}

void GameSession::takeScreenBack() {
    if (!isOver() && std::exchange(atScreen_, kNoSeat) != kNoSeat) {
        emit jumped();
        proceed();
    }
}

Marks GameSession::marks() const {
    if (keepsSecrets() && atScreen_ != record_.personSeat()) {
        return record_.othersMarks.contains(atScreen_) ? record_.othersMarks.at(atScreen_) : Marks();
    }
    return record_.marks;
}

bool GameSession::mayMove() const {
    return isPersonsTurn() && viewpoint() == referee_.actor() && !marches_.contains(referee_.actor());
}

std::vector<Move> GameSession::legalMoves() const {
    return mayMove() && !paused_ ? referee_.legalMoves() : std::vector<Move>{};
}

bool GameSession::isPersonDefeated() const {
    const Snapshot seen = view();
    const std::vector<Seat> people = record_.people();
    return !people.empty() &&
           std::ranges::none_of(people, [&](Seat player) { return seen.isActive(seen.seatHeldBy(player)); });
}

std::optional<March> GameSession::march() const {
    const auto shown = marches_.contains(person()) || keepsSecrets() ? marches_.find(person()) : marches_.begin();
    return shown == marches_.end() || isOver() ? std::nullopt : std::optional(shown->second);
}

std::optional<Reason> GameSession::beginMarch(const March& march) {
    if (!mayMove()) {
        return Code::NotYourTurn;
    }
    const auto first = record_.game().march(observation(), march.piece, march.goal, true);
    if (const auto* reason = std::get_if<Reason>(&first)) {
        return *reason;
    }
    marches_[person()] = march;
    commit(std::get<Move>(first));
    return std::nullopt;
}

void GameSession::stopMarch() {
    if (isMarching()) {
        marches_.erase(marches_.contains(person()) ? person() : marches_.begin()->first);
        proceed();
    }
}

bool GameSession::marchOn() {
    const auto found = marches_.find(referee_.actor());
    if (found == marches_.end()) {
        return false;
    }
    const auto next =
        record_.game().march(referee_.observe(referee_.turn()), found->second.piece, found->second.goal, false);
    if (const auto* move = std::get_if<Move>(&next)) {
        playAtPace(*move);
        return true;
    }
    halt_ = std::get<Reason>(next);
    marches_.erase(found);
    return false;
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
    if (!mayMove()) {
        return isOver() ? Code::GameOver : Code::NotYourTurn;
    }
    auto objection = referee_.objection(move);
    if (!objection) {
        engineNotice_.reset();
        commit(move);
    }
    return objection;
}

void GameSession::append(const Move& move) {
    referee_.play(move);
    record_.match.tree.add(record_.match.tree.lineEnd(), move);
    clocks_.resetMoveClock();
    halt_.reset();
    std::erase_if(marches_, [seen = view()](const auto& entry) {
        return !seen.isActive(entry.first) || seen.pieces[entry.second.piece].point == entry.second.goal;
    });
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
    marches_.clear();
    halt_.reset();
    engineFailure_.reset();
    clocks_.resetMoveClock();
    emit recordChanged();
    emit jumped();
    proceed();
}

void GameSession::requestHint() {
    if (mayMove() && isRunning() && !isForcedPass(referee_)) {
        markAssisted();
        computer_.start(
            [game = &record_.game(), known = referee_.observe(referee_.turn()),
             limits = thinkingLimits(record_, referee_.actor())](const std::stop_token& stop) {
                return game->analyse(known, {.limits = limits}, stop).moves.front();
            },
            [this](const Appraisal& hint) { emit hintReady(hint); });
    }
}

void GameSession::resign() {
    const Seat seat = view().seatHeldBy(person());
    if (!isOver() && view().isActive(seat)) {
        commit(referee_.actor() == person() ? Move::resign() : Move::leave(seat));
    }
}

bool GameSession::offerDraw() {
    const Snapshot seen = view();
    const int side = seen.seats[seen.seatHeldBy(person())].side;
    for (const Seat seat : record_.match.start.seats) {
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
    Marks& guesses = record_.marksOf(keepsSecrets() ? person() : record_.personSeat());
    guesses.erase(origin);
    if (guess != kHiddenKind) {
        guesses[origin] = guess;
    }
    emit recordChanged();
    emit statusChanged();
}

void GameSession::markAssisted() {
    if (!std::exchange(record_.assisted, true)) {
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
    } else if (!marchOn()) {
        clocks_.run(referee_.actor(), secondsLeft().has_value());
        if (!isPersonsTurn()) {
            think();
        }
    }
    emit statusChanged();
}

void GameSession::think() {
    const Seat player = referee_.actor();
    Observation observation = referee_.observe(referee_.turn());
    observation.losingMoves = regrets_.at(record_.match);
    computer_.start([computers = computers_, player, observation = std::move(observation),
                     limits = thinkingLimits(record_, player)](
                        const std::stop_token& stop) { return computers.move(player, observation, limits, stop); },
                    [this](const std::variant<Decision, Reason>& answer) {
                        if (const auto* decision = std::get_if<Decision>(&answer)) {
                            engineNotice_ = decision->notice ? decision->notice : engineNotice_;
                            playAtPace(decision->move);
                        } else {
                            engineFailure_ = std::get<Reason>(answer);
                            paused_ = true;
                            proceed();
                        }
                    });
}

void GameSession::playAtPace(const Move& move) {
    clocks_.stop();
    // A stone makes no journey, a march is routine and a battle takes longer to follow, so the pause is fitted to what
    // is on show.
    const bool eventful = !history().empty() &&
                          (history().back().find<Battle>() != nullptr ||
                           history().back().find<Surrounded>() != nullptr || history().back().find<Check>() != nullptr);
    const bool brisk = record_.game().formationRules() == nullptr || !marches_.empty();
    const int pause = eventful ? pace_ * 3 / 2 : pace_ / (brisk ? 2 : 1);
    waitingMove_ = move;
    paceTimer_.start(std::chrono::milliseconds(std::max<qint64>(0, pause - sinceLastMove_.elapsed())));
}

std::function<std::vector<Move>(const Progress&)> GameSession::playout() const {
    return [record = record_, computers = computers_](const Progress& progress) {
        Referee referee = record.match.refereeAtEnd();
        std::vector<Move> moves;
        while (!referee.isOver()) {
            const Seat player = referee.actor();
            SearchLimits limits = thinkingLimits(record, player);
            limits.time = kTimeWhenUnwatched;
            const auto answer = computers.move(player, referee.observe(referee.turn()), limits, progress.stop);
            progress.heedStop();
            moves.push_back(referee.play(std::get<Decision>(answer).move).move);
        }
        return moves;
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
    computer_.start(
        [play = playout()](const std::stop_token& stop) {
            try {
                return play({.stop = stop});
            } catch (const Cancelled&) {
                // The answer of a cancelled job is dropped.
                return std::vector<Move>();
            }
        },
        [this](const std::vector<Move>& moves) { finishWith(moves); });
}

} // namespace zhanqi
