#include "core/siguo/composition.h"

#include "core/siguo/siguo_formations.h"
#include "core/siguo/siguo_game.h"

#include <sstream>

namespace zhanqi::siguo {
namespace {

/// Requires that they are one seat's, in the order of their points.
void deployArmy(std::span<const SeenPiece> pieces, std::span<SeenPiece> army) {
    const Seat seat = pieces.front().seat;
    std::string lost(setUp().rules().army());
    for (const SeenPiece& piece : pieces) {
        if (const auto objection = objectionToStanding(seat, rankOf(piece.kind), piece.point)) {
            throw Refusal(*objection);
        }
        if (lost.find(piece.kind) == std::string::npos) {
            throw Refusal(SiguoCode::TooManyInPosition, {Board::get().name(piece.point)});
        }
        lost.erase(lost.find(piece.kind), 1);
    }
    if (lost.find(kindOf(Flag)) != std::string::npos) {
        throw Refusal(SiguoCode::FlagInHeadquarters);
    }

    // A piece on one of its army's places takes that slot, so that it does not seem to have moved.
    const std::vector<Point>& places = Board::get().places(seat);
    std::vector<SeenPiece> others;
    for (const SeenPiece& piece : pieces) {
        const auto place = std::ranges::find(places, piece.point);
        (place != places.end() ? army[place - places.begin()] : others.emplace_back()) = piece;
    }
    std::ranges::transform(lost, std::back_inserter(others), [seat](Kind kind) { return SeenPiece{seat, kind}; });
    for (const SeenPiece& piece : others) {
        *std::ranges::find(army, kNoSeat, &SeenPiece::seat) = piece;
    }
}

} // namespace

bool isComposition(const Start& start) {
    return std::ranges::any_of(start.setUps, [](const std::string& text) { return text.find(':') != text.npos; });
}

std::optional<SiguoCode> objectionToStanding(Seat seat, Rank rank, Point point) {
    if (isMobile(rank)) {
        return std::nullopt;
    }
    if (areaOf(point) != seat) {
        return rank == Flag ? SiguoCode::FlagInHeadquarters : SiguoCode::MinesAtBack;
    }
    return setUpObjection(rank, point);
}

SeenPiece parsePlacement(Seat seat, std::string_view word) {
    const bool hasForm = word.size() > 2 && word[1] == ':';
    const Kind kind = hasForm ? static_cast<Kind>(std::toupper(static_cast<unsigned char>(word[0]))) : kHiddenKind;
    const Point point = hasForm ? Board::get().named(word.substr(2)) : kNoPoint;
    if (rankOf(kind) == Unknown || point == kNoPoint) {
        throw Refusal(SiguoCode::NotAPlacement, {std::string(word)});
    }
    return {seat, kind, point, point};
}

std::vector<SeenPiece> piecesOf(const Start& composition) {
    std::vector<SeenPiece> pieces;
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        std::istringstream words(composition.setUps[seat]);
        for (std::string word; words >> word;) {
            pieces.push_back(parsePlacement(seat, word));
        }
    }
    return pieces;
}

void compose(std::span<const SeenPiece> pieces, Start& start) {
    std::vector<SeenPiece> sorted(pieces.begin(), pieces.end());
    std::ranges::stable_sort(sorted, {}, &SeenPiece::point);
    start.setUps.assign(kSeatCount, {});
    for (const SeenPiece& piece : sorted) {
        std::string& text = start.setUps[piece.seat];
        text += (text.empty() ? "" : " ") + std::string{piece.kind, ':'} + Board::get().name(piece.point);
    }
    start.seats.clear();
    for (Seat seat = 0; seat < kSeatCount; ++seat) {
        if (!start.setUps[seat].empty() || !start.setUps[oppositeOf(seat)].empty()) {
            start.seats.push_back(seat);
        }
    }
}

Snapshot deployComposition(const Start& composition) {
    std::vector<SeenPiece> pieces = piecesOf(composition);
    std::array<bool, kPointCount> isTaken{};
    for (const SeenPiece& piece : pieces) {
        if (std::exchange(isTaken[piece.point], true)) {
            throw Refusal(SiguoCode::TwoOnOnePoint, {Board::get().name(piece.point)});
        }
    }
    Snapshot snapshot{.pieces = std::vector<SeenPiece>(kPieceCount),
                      .seats = std::vector<SeatState>(kSeatCount),
                      .turn = composition.first};
    Detail detail{.isComposed = true};
    for (const Seat seat : composition.seats) {
        const auto own = std::ranges::equal_range(pieces, seat, {}, &SeenPiece::seat);
        const std::span army = std::span(snapshot.pieces).subspan(std::size_t{kArmySize} * seat, kArmySize);
        snapshot.seats[seat] = {.present = true, .defeated = own.empty()};
        if (own.empty()) {
            std::ranges::transform(setUp().rules().army(), army.begin(), [seat](Kind kind) {
                return SeenPiece{seat, kind};
            });
            if (composition.seats.size() < kSeatCount) {
                throw Refusal(SiguoCode::NoEnemyInPosition);
            }
            continue;
        }
        try {
            deployArmy(own, army);
        } catch (const Refusal& refusal) {
            throw Refusal(Reason(Code::InFormationOf, {game().info().seats[seat]}).because(refusal.reason()));
        }
        detail.startsWithoutMarshal[seat] = std::ranges::count(own, kindOf(Marshal), &SeenPiece::kind) == 0;
    }
    if (!snapshot.seats[composition.first].present || snapshot.seats[composition.first].defeated) {
        throw Refusal(Code::FirstSeatAbsent, {game().info().seats[composition.first]});
    }
    snapshot.detail = AnyValue::of(detail);
    return snapshot;
}

std::optional<Reason> objectionToPlaying(const Start& composition, Seat seat) {
    if (composition.setUps[seat].empty()) {
        return Reason(Code::InFormationOf, {game().info().seats[seat]}).because(SiguoCode::FlagInHeadquarters);
    }
    try {
        return game().begin(composition)->turn() == kNoSeat ? std::optional<Reason>(SiguoCode::NoEnemyInPosition)
                                                            : std::nullopt;
    } catch (const Refusal& refusal) {
        return refusal.reason();
    }
}

} // namespace zhanqi::siguo
