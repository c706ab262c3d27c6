#include "tests/support/siguo_scenario.h"

#include "core/siguo/siguo_game.h"

namespace zhanqi::test {
namespace {

using namespace siguo;

constexpr std::string_view kSeatInitials = "senw";

Point middleCamp(Seat seat) {
    return areaPoint(seat, 2, 2);
}

std::string visibilityName(Visibility visibility) {
    return game().info().option(kVisibility)->choices[static_cast<int>(visibility)];
}

Snapshot arrange(const QString& pieces, const Scenario::Options& options) {
    Snapshot snapshot{.pieces = std::vector<SeenPiece>(kPieceCount),
                      .seats = std::vector<SeatState>(kSeatCount),
                      .turn = South,
                      .detail = AnyValue::of(siguo::Detail{.movesToDraw = options.movesToDraw})};
    // A piece takes the place that it stands on, if it can, so that players do not think that it has moved.
    const auto put = [&](Seat seat, Kind kind, Point point) {
        const std::vector<Point>& places = Board::get().places(seat);
        auto place = static_cast<int>(std::ranges::find(places, point) - places.begin());
        for (int free = 0; place == kArmySize || snapshot.pieces[seat * kArmySize + place].seat != kNoSeat; ++free) {
            place = free;
        }
        snapshot.pieces[seat * kArmySize + place] = {seat, kind, point, point};
    };
    for (const QString& piece : pieces.split(' ', Qt::SkipEmptyParts)) {
        put(static_cast<Seat>(kSeatInitials.find(piece[0].toLatin1())), piece[1].toLatin1(),
            Board::get().named(piece.mid(3).toStdString()));
    }
    for (const char initial : options.seats) {
        const auto seat = static_cast<Seat>(kSeatInitials.find(initial));
        snapshot.seats[seat].present = true;
        put(seat, 'F', headquartersOf(seat)[0]);
        if (options.bare.find(initial) == std::string::npos) {
            put(seat, '2', middleCamp(seat));
        }
    }
    return snapshot;
}

} // namespace

Scenario::Scenario(const std::string& rules, const QString& pieces, const Options& options)
    : options_{{kRules, rules}, {kVisibility, visibilityName(options.visibility)}},
      position_(rulesNamed(rules), arrange(pieces, options), options.visibility) {}

std::optional<AnyEnum> Scenario::objection(const std::string& move) const {
    const auto reason = position_.objection(game().parseMove(move));
    return reason ? std::optional(reason->code) : std::nullopt;
}

Ply Scenario::play(const QString& moves) {
    for (const QString& text : moves.split(' ')) {
        const Seat seat = position_.turn();
        const Point home = middleCamp(seat);
        Move move = snapshot().pieceAt(home) == kNoPiece ? Move::play(home + 6, home) : Move::play(home, home + 6);
        if (text != "wait") {
            move = game().parseMove(text.toStdString());
        }
        if (const auto reason = position_.objection(move)) {
            throw Refusal(*reason);
        }
        history_.push_back({move, seat, position_.play(move)});
    }
    return history_.back();
}

std::string Scenario::at(const std::string& point, Viewpoint viewpoint) const {
    const Snapshot seen = position_.snapshot(viewpoint);
    const PieceId piece = seen.pieceAt(Board::get().named(point));
    if (piece == kNoPiece) {
        return {};
    }
    return {kSeatInitials[seatOf(piece)], seen.pieces[piece].kind == kHiddenKind ? '?' : seen.pieces[piece].kind};
}

Snapshot Scenario::view(Viewpoint viewpoint) const {
    Snapshot seen = position_.snapshot(viewpoint);
    seen.viewpoint = viewpoint;
    return seen;
}

Observation Scenario::observe() const {
    return {position_.turn(), options_, position_.snapshot(position_.turn()), history_, position_.legalMoves()};
}

} // namespace zhanqi::test
