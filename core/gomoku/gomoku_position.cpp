#include "core/gomoku/gomoku_position.h"

#include "core/gomoku/fouls.h"
#include "core/gomoku/stone_set_up.h"

namespace zhanqi::gomoku {
namespace {

constexpr std::size_t kStonesBeforePassing = 3;

std::optional<Reason> objectionToPoint(const Grid& grid, Point point) {
    if (grid.at(point) == Wall) {
        return Reason(GomokuCode::OffTheBoard, {nameOf(point), std::to_string(grid.size())});
    }
    return grid.at(point) == Empty ? std::nullopt : std::optional(Reason(GomokuCode::PointTaken, {nameOf(point)}));
}

} // namespace

Grid gridOf(Rules rules, const Snapshot& snapshot) {
    Grid grid(rules, detailOf(snapshot).size);
    for (const SeenPiece& stone : snapshot.pieces) {
        grid.set(stone.point, static_cast<Colour>(stone.seat));
    }
    return grid;
}

GomokuPosition::GomokuPosition(const Start& start)
    : grid_(rulesNamed(start.rules()), sizeOf(start)), turn_(static_cast<Colour>(start.first)),
      opening_(openingRuleOf(start.options)), unclaimed_(unclaimedFoulsOf(start)) {
    setUp(start);
    if (!opening_.isOver() && (!stones_.empty() || turn_ != Black)) {
        throw Refusal(GomokuCode::OpeningNeedsEmptyBoard);
    }
    endIfNoRoom();
}

void GomokuPosition::setUp(const Start& start) {
    const Stones stones = stonesOf(start);
    for (const Colour colour : {Black, White}) {
        for (const Point point : stones[colour]) {
            if (const auto reason = objectionToPoint(grid_, point)) {
                throw Refusal(*reason);
            }
            grid_.set(point, colour);
            stones_.push_back(static_cast<std::int16_t>(point));
        }
    }
    setUpCount_ = stones_.size();
    for (const Point point : stones_) {
        if (const auto row = grid_.winningRow(point, grid_.at(point))) {
            throw Refusal(GomokuCode::AlreadyFive, {nameOf(row->first), nameOf(row->second)});
        }
    }
}

Seat GomokuPosition::actor() const {
    if (outcome_) {
        return kNoSeat;
    }
    return opening_.isOver() ? opening_.holder(turn_) : opening_.actor();
}

std::vector<Move> GomokuPosition::legalMoves() const {
    if (outcome_) {
        return {};
    }
    std::vector<Point> points = grid_.points();
    std::erase_if(points, [this](Point point) {
        return grid_.at(point) != Empty || (grid_.hasFouls(turn_) && foulAt(grid_, point));
    });
    if (!opening_.isOver()) {
        return opening_.legalMoves(points);
    }
    std::vector<Move> moves(points.size());
    std::ranges::transform(points, moves.begin(), Move::place);
    return moves;
}

std::optional<Reason> GomokuPosition::objection(const Move& move) const {
    if (outcome_) {
        return Code::GameOver;
    }
    if (move.from != kNoPoint) {
        return Code::NotAMove;
    }
    if (move.type == Move::Type::Pass) {
        const bool mayPass = opening_.isOver() && stones_.size() >= kStonesBeforePassing;
        return mayPass ? std::nullopt : std::optional<Reason>(GomokuCode::TooEarlyToPass);
    }
    if (move.type != Move::Type::Play && !move.isChoice()) {
        return std::nullopt;
    }
    const bool needsPoint = !move.isChoice() || move.variant == Offer;
    if (needsPoint != move.namesPoint()) {
        return Code::NotAMove;
    }
    const std::optional<Reason> unfit = needsPoint ? objectionToPoint(grid_, move.to) : std::nullopt;
    return unfit ? unfit : opening_.objection(move);
}

std::vector<Event> GomokuPosition::play(const Move& move) {
    std::vector<Event> events;
    switch (move.type) {
    case Move::Type::Play: place(move.to, events); break;
    case Move::Type::Choice:
        events.emplace_back(Chose{actor(), move.variant});
        opening_.play(move);
        break;
    case Move::Type::Resign:
    case Move::Type::Leave: {
        const bool resigns = move.type == Move::Type::Resign;
        defeated_ = resigns ? opening_.holder(actor()) : move.seat;
        events.emplace_back(Defeated{defeated_, resigns ? Defeat::Resigned : Defeat::Left});
        outcome_ = {Ending::EnemiesDefeated, {1 - defeated_}};
        break;
    }
    case Move::Type::Draw: outcome_ = {Ending::Agreed, {}}; break;
    case Move::Type::Abandon: outcome_ = {Ending::Abandoned, {}}; break;
    case Move::Type::Pass: pass(events); break;
    }
    if (outcome_) {
        events.emplace_back(*outcome_);
    }
    return events;
}

void GomokuPosition::place(Point point, std::vector<Event>& events) {
    events.emplace_back(Moved{static_cast<PieceId>(stones_.size()), {point}});
    if (grid_.winningRow(point, turn_)) {
        outcome_ = {GomokuEnding::Row, {turn_}};
    } else if (const auto foul = grid_.hasFouls(turn_) ? foulAt(grid_, point) : std::nullopt) {
        const UnclaimedFoul played{static_cast<int>(stones_.size()) + 1, point};
        if (foul->code != GomokuCode::Overline && std::ranges::count(unclaimed_, played) > 0) {
            announce(&events, FoulNotClaimed{});
        } else {
            outcome_ = {GomokuEnding::Foul, {other(turn_)}};
        }
    }
    grid_.set(point, turn_);
    stones_.push_back(static_cast<std::int16_t>(point));
    turn_ = other(turn_);
    if (opening_.step() == Opening::Step::Keep) {
        announce(&events, KeptOffer{});
    }
    opening_.play(Move::place(point));
    endIfNoRoom();
}

std::optional<UnclaimedFoul> GomokuPosition::foulToClaim() const {
    if (!outcome_ || outcome_->ending != GomokuEnding::Foul ||
        detailOf(snapshot(kReferee)).fouls.front().code == GomokuCode::Overline) {
        return std::nullopt;
    }
    return UnclaimedFoul{static_cast<int>(stones_.size()), stones_.back()};
}

void GomokuPosition::pass(std::vector<Event>& events) {
    events.emplace_back(Passed{turn_});
    if (!passes_.empty() && passes_.back() == std::ssize(stones_)) {
        outcome_ = {GomokuEnding::TwoPasses, {}};
    }
    passes_.push_back(static_cast<int>(stones_.size()));
    turn_ = other(turn_);
    endIfNoRoom();
}

void GomokuPosition::endIfNoRoom() {
    for (Point point = pointAt(0, 0); point < kCellCount && !outcome_; ++point) {
        if (grid_.at(point) == Empty && !(grid_.hasFouls(turn_) && foulAt(grid_, point))) {
            return;
        }
    }
    outcome_ = outcome_.value_or(Outcome{GomokuEnding::NoRoom, {}});
}

Snapshot GomokuPosition::snapshot(Viewpoint /*viewpoint*/) const {
    Snapshot snapshot{.turn = turn(), .actor = actor(), .outcome = outcome_};
    Detail detail{.size = grid_.size(), .opening = opening_, .passes = passes_};
    for (const Seat seat : {Black, White}) {
        snapshot.seats.push_back({.present = true,
                                  .defeated = seat == defeated_,
                                  .active = seat != defeated_,
                                  .side = seat,
                                  .holder = opening_.holder(seat)});
    }
    for (const Point point : stones_) {
        snapshot.pieces.push_back(
            {grid_.at(point), kStone, point, snapshot.pieces.size() < setUpCount_ ? kNoPoint : point});
    }
    if (!outcome_ || outcome_->ending == GomokuEnding::NoRoom) {
        detail.fouls = allFouls(grid_, turn_);
    } else if (outcome_->ending == GomokuEnding::Row) {
        detail.winningLine = grid_.winningRow(stones_.back(), other(turn_));
    } else if (outcome_->ending == GomokuEnding::Foul) {
        Grid before = grid_;
        before.set(stones_.back(), Empty);
        detail.fouls = {*foulAt(before, stones_.back())};
    }
    snapshot.detail = AnyValue::of(std::move(detail));
    return snapshot;
}

} // namespace zhanqi::gomoku
