#include "core/puzzle/reading.h"

#include <algorithm>

namespace zhanqi {
namespace {

constexpr std::size_t kPliesBetweenQuestions = 10;
/// One question in so many asks for a move.
constexpr int kQuestionsToAMove = 3;
/// A piece is worth asking about if its likeliest kind has this chance. It falls with each ply that finds none.
constexpr double kTellingChance = 0.4;
constexpr double kChanceLostPerPly = 0.012;

bool tookPartIn(const Ply& ply, PieceId piece) {
    const auto* moved = ply.find<Moved>();
    const auto* battle = ply.find<Battle>();
    return (moved != nullptr && moved->piece == piece) || (battle != nullptr && battle->defender == piece);
}

} // namespace

bool hasFought(const Deduction& deduction) {
    return std::ranges::any_of(deduction.clues, [](const Clue& clue) {
        return clue.type == Clue::Type::Beat || clue.type == Clue::Type::Repelled;
    });
}

double Reading::Answer::chance() const {
    const auto found = std::ranges::find(deduction.odds, named, &std::pair<Kind, double>::first);
    return found == deduction.odds.end() ? 0 : found->second;
}

Reading::Reading(const Match& match, Seat seat, std::vector<Seat> people)
    : game_(*match.game), referee_(game_, match.start), moves_(match.tree.mainLine()),
      known_{.seat = seat, .people = std::move(people)} {
    observe();
}

void Reading::observe() {
    std::vector<Seat> people = std::move(known_.people);
    known_ = referee_.observe(known_.seat);
    known_.people = std::move(people);
    const Snapshot truth = referee_.snapshot(kReferee);
    for (const PieceId piece : faceUp_) {
        known_.snapshot.pieces[piece].kind = truth.pieces[piece].kind;
    }
}

void Reading::advance() {
    referee_.play(nextMove());
    observe();
    asked_.reset();
    asksForMove_ = false;
    if (!isOver() && known_.history.size() >= lastAskedAt_ + kPliesBetweenQuestions) {
        findQuestion();
    }
    if (asked_ || asksForMove_) {
        ++questions_;
        lastAskedAt_ = known_.history.size();
    }
}

void Reading::findQuestion() {
    const Snapshot& seen = known_.snapshot;
    const std::span<const Ply> recent = std::span(known_.history).subspan(lastAskedAt_);
    const auto waited = static_cast<double>(recent.size() - kPliesBetweenQuestions);
    if (questions_ % kQuestionsToAMove == kQuestionsToAMove - 1) {
        asksForMove_ = known_.legalMoves.size() > 1;
        return;
    }
    // Of the enemies that have acted since the last question, the one of which most can be told without being certain.
    const auto interest = [](const Deduction& any) {
        return std::tuple(any.odds.size() > 1, hasFought(any), any.odds.front().second);
    };
    for (const Deduction& deduction : game_.deduce(known_)) {
        const bool isEnemy = seen.seats[seen.pieces[deduction.piece].seat].side != seen.seats[known_.seat].side;
        if (isEnemy && deduction.odds.front().second >= kTellingChance - kChanceLostPerPly * waited &&
            std::ranges::any_of(recent, [&](const Ply& ply) { return tookPartIn(ply, deduction.piece); }) &&
            (!asked_ || interest(deduction) > interest(*asked_))) {
            asked_ = deduction;
        }
    }
}

Reading::Answer Reading::name(Kind kind) {
    const Deduction deduction = std::exchange(asked_, std::nullopt).value();
    faceUp_.insert(deduction.piece);
    observe();
    return {kind, known_.snapshot.pieces[deduction.piece].kind, deduction};
}

Ply Reading::tryMove(const Move& move) {
    Ply ply = referee_.play(move);
    referee_.rewind(known_.history.size());
    if (const auto* battle = ply.find<Battle>()) {
        faceUp_.insert(battle->defender);
    }
    asksForMove_ = false;
    observe();
    return ply;
}

} // namespace zhanqi
