#include "views/formation/formation_board.h"

namespace zhanqi {

FormationBoard::FormationBoard(const GameLook& look, const ArmySetUp& setUp, FormationDraft& draft)
    : look_(look), setUp_(setUp), draft_(draft) {
    setInput(this);
    connect(&draft, &FormationDraft::changed, this, &FormationBoard::showDraft);
    whenRestyled(this, [this] { showDraft(); });
}

void FormationBoard::setUp(const Framing& framing, const Snapshot& start) {
    seat_ = framing.bottom;
    start_ = start;
    rules_ = framing.options.rules();
    places_ = setUp_.rules().places(seat_, rules_);
    setStage(look_, framing);
}

Snapshot FormationBoard::arrangement() const {
    std::vector<Seat> seats{seat_};
    for (Seat seat = 0; seat < std::ssize(start_.seats); ++seat) {
        if (seat != seat_ && start_.seats[seat].present) {
            seats.push_back(seat);
        }
    }
    Snapshot shown = setUp_.whileArranging(draft_.formation(), seat_, seats, rules_);
    shown.viewpoint = start_.viewpoint;
    for (SeenPiece& piece : shown.pieces) {
        if (piece.seat != seat_ && start_.seats[piece.seat].side == start_.seats[seat_].side) {
            piece.kind = start_.pieces[start_.pieceAt(piece.point)].kind;
        }
    }
    return shown;
}

void FormationBoard::showDraft() {
    if (!board().hasStage()) {
        return;
    }
    const FormationRules& rules = draft_.rules();
    showPosition(arrangement());
    const std::string unplaced = rules.missing(draft_.formation());
    const QString title = unplaced.empty() ? Tr::tr("Drop a piece here to take it off")
                                           : Tr::tr("%n left to place", nullptr, static_cast<int>(unplaced.size()));
    board().setTray({title, seat_, rules.kinds(), unplaced, true});
}

std::vector<Reason> FormationBoard::advice() const {
    return draft_.rules().advice(draft_.formation(), seat_, rules_);
}

int FormationBoard::placeOf(Point point) const {
    const auto found = std::ranges::find(places_, point);
    return found == places_.end() ? -1 : static_cast<int>(found - places_.begin());
}

Kind FormationBoard::kindOf(const Grip& grip) const {
    return grip.point == kNoPoint ? grip.trayKind : draft_.formation()[placeOf(grip.point)];
}

std::optional<Reason> FormationBoard::objection(const Grip& grip, Point to) const {
    const FormationRules& rules = draft_.rules();
    if (placeOf(to) < 0) {
        return to == kNoPoint ? Code::OutsideOwnArea : rules.objectionToPoint(seat_, to);
    }
    if (auto reason = rules.objection(kindOf(grip), placeOf(to))) {
        return reason;
    }
    const Kind displaced = draft_.formation()[placeOf(to)];
    return grip.point == kNoPoint || displaced == kEmptyPlace ? std::nullopt
                                                              : rules.objection(displaced, placeOf(grip.point));
}

std::optional<std::vector<Move>> FormationBoard::pickUp(const Grip& grip) {
    if (grip.point != kNoPoint && placeOf(grip.point) < 0) {
        emit refused(Code::OutsideOwnArea);
        return std::nullopt;
    }
    std::vector<Move> allowed;
    for (const Point to : places_) {
        if (to != grip.point && !objection(grip, to)) {
            allowed.push_back(Move::play(grip.point, to));
        }
    }
    return allowed;
}

bool FormationBoard::drop(const Grip& grip, Point to) {
    if (const auto reason = objection(grip, to)) {
        emit refused(*reason);
        return false;
    }
    Formation formation = draft_.formation();
    const Kind displaced = std::exchange(formation[placeOf(to)], kindOf(grip));
    if (grip.point != kNoPoint) {
        formation[placeOf(grip.point)] = displaced;
    }
    draft_.change(formation);
    return true;
}

bool FormationBoard::dropOnTray(const Grip& grip) {
    rightClick(grip.point);
    return true;
}

void FormationBoard::rightClick(Point point) {
    if (placeOf(point) >= 0) {
        Formation formation = draft_.formation();
        formation[placeOf(point)] = kEmptyPlace;
        draft_.change(formation);
    }
}

} // namespace zhanqi
