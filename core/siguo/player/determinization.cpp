#include "core/siguo/player/determinization.h"

namespace zhanqi::siguo {
namespace {

Rank above(Rank rank) {
    return rank < Marshal ? static_cast<Rank>(rank + 1) : Engineer;
}

LastMove::Deed deedOf(Clash result) {
    constexpr std::array kDeeds{LastMove::Won, LastMove::Lost, LastMove::Traded};
    return kDeeds[static_cast<int>(result)];
}

} // namespace

Determinization::Determinization(const State& state, const PublicHistory& history, Visibility visibility,
                                 SeatSet people, const std::array<PieceEstimates*, kViewers>& estimates)
    : state_(state), visibility_(visibility), people_(people), estimates_(estimates),
      known_(&PieceEstimates::onKnown(state.field().rules(), Engineer)), plies_(history.plies()) {
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        const Step step = history.lastStep(seat);
        lastMoves_[seat] = {step, step.from == step.to ? LastMove::None : LastMove::Quiet};
        for (Seat owner = 0; owner < kSeatCount; ++owner) {
            seesArmy_[seat][owner] = seesArmy(visibility, seat, owner, field().areEnemies(seat, owner));
        }
    }
    seesArmy_[kOnlooker].fill(visibility == Visibility::Open);
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        const PieceHistory& past = history.pieceHistory(piece);
        shown_[piece] = history.shown()[piece];
        exposed_[piece] = past.moves > 0;
        wins_[piece] = static_cast<std::uint8_t>(past.wins);
        moves_[piece] = static_cast<std::uint16_t>(past.moves);
        lastMovePlies_[piece] = static_cast<std::uint16_t>(past.lastMovePly);
    }
    for (const Fight& fight : history.fights()) {
        recall(fight, history);
    }
}

void Determinization::recall(const Fight& fight, const PublicHistory& history) {
    const Seat seat = seatOf(fight.attacker);
    lastFoes_[seat] = seatOf(fight.defender);
    lastFoes_[seatOf(fight.defender)] = seat;
    if (fight.ply == history.lastMovePly(seat)) {
        lastMoves_[seat].deed = deedOf(fight.result);
        lastMoves_[seat].against = seatOf(fight.defender);
    }
}

void Determinization::assignRanks(const Ranks& ranks, const PublicHistory& history) {
    for (PieceId piece = 0; piece < kPieceCount; ++piece) {
        if (ranks[piece] != Unknown) {
            state_.setRank(piece, ranks[piece]);
        }
    }
    for (const Fight& fight : history.fights()) {
        if (fight.result == Clash::BothFall) {
            continue;
        }
        const bool attackerWon = fight.result == Clash::AttackerWins;
        const PieceId winner = attackerWon ? fight.attacker : fight.defender;
        const PieceId loser = attackerWon ? fight.defender : fight.attacker;
        for (Seat seat = 0; seat < kSeatCount; ++seat) {
            if (seesArmy_[seat][seatOf(loser)]) {
                least_[seat][winner] = std::max(least_[seat][winner], above(field().rank(loser)));
            }
        }
    }
}

void Determinization::expose(Seat owner) {
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        seesArmy_[seat][owner] |= field().areEnemies(seat, owner);
    }
}

void Determinization::play(Step step, State::Events* events) {
    const PieceId piece = field().occupant(step.from);
    const PieceId defender = field().occupant(step.to);
    LastMove& last = lastMoves_[state_.turn()] = {step, LastMove::Quiet};
    ++moves_[piece];
    lastMovePlies_[piece] = static_cast<std::uint16_t>(++plies_);
    exposed_[piece] = true;
    state_.play(step, events);
    if (defender != kNoPiece) {
        last.deed = deedOf(clash(field().rules(), field().rank(piece), field().rank(defender)));
        last.against = seatOf(defender);
        noteBattle(piece, defender);
    }
}

void Determinization::skip(State::Events* events) {
    ++plies_;
    state_.skip(events);
}

const PieceEstimate& Determinization::estimateByEnemies(PieceId piece) const {
    if (shown_[piece] || visibility_ == Visibility::Open) {
        return known_[field().rank(piece)];
    }
    Rank least = least_[kOnlooker][piece];
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        least = seesArmy_[seat][seatOf(piece)] ? least : std::max(least, least_[seat][piece]);
    }
    return estimates_[kOnlooker]->on(piece, least, exposed_[piece]);
}

void Determinization::noteBattle(PieceId attacker, PieceId defender) {
    lastFoes_[seatOf(attacker)] = seatOf(defender);
    lastFoes_[seatOf(defender)] = seatOf(attacker);
    noteShown(defender);
    for (const auto& [piece, other] : {std::pair(attacker, defender), std::pair(defender, attacker)}) {
        if (field().point(piece) != kNoPoint) {
            ++wins_[piece];
            for (Seat viewer = 0; viewer < kViewers; ++viewer) {
                noteWin(viewer, piece, other);
            }
        }
        const auto headquarters = headquartersOf(seatOf(piece));
        for (const int which : {0, 1}) {
            const PieceId holder = field().occupant(headquarters[which]);
            const PieceId twin = field().occupant(headquarters[1 - which]);
            if (holder != kNoPiece && state_.isShown(holder) && field().rank(holder) == Flag) {
                noteShown(holder);
                exposed_[twin == kNoPiece ? holder : twin] = true;
            }
        }
    }
}

void Determinization::noteWin(Seat viewer, PieceId winner, PieceId loser) {
    if (viewer != kOnlooker && !state_.isPlaying(viewer)) {
        return;
    }
    const bool seen = seesArmy_[viewer][seatOf(loser)];
    const PieceEstimate& guess = estimate(viewer, loser);
    if (seen || guess.mine.value == 0) {
        const Rank beaten = seen ? field().rank(loser) : guess.lowerQuartileRank;
        least_[viewer][winner] = std::max(least_[viewer][winner], above(beaten));
    }
}

void Determinization::noteShown(PieceId piece) {
    shown_[piece] = shown_[piece] || state_.isShown(piece);
}

} // namespace zhanqi::siguo
