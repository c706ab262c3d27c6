#include "core/army/army_set_up.h"

namespace zhanqi {

Snapshot ArmySetUp::whileArranging(const Formation& formation, Seat seat, const std::vector<Seat>& seats,
                                   std::string_view rules) const {
    Snapshot snapshot;
    snapshot.seats.resize(game_.info().seats.size());
    for (const Seat owner : seats) {
        snapshot.seats[owner] = {.present = true, .holder = owner};
        const std::vector<Point> places = rules_.places(owner, rules);
        for (std::size_t place = 0; place < places.size(); ++place) {
            const Kind kind = owner == seat ? formation[place] : kHiddenKind;
            if (kind != kEmptyPlace) {
                snapshot.pieces.push_back({owner, kind, places[place], places[place]});
            }
        }
    }
    return snapshot;
}

Snapshot ArmySetUp::emptyBoard(Seat turn) const {
    Snapshot snapshot{.turn = turn};
    snapshot.seats.resize(game_.info().seats.size());
    snapshot.pieces.resize(game_.info().seats.size() * rules_.army().size());
    return snapshot;
}

Refusal ArmySetUp::inFormationOf(Seat seat, const Refusal& refusal) const {
    return Refusal(Reason(Code::InFormationOf, {game_.info().seats[seat]}).because(refusal.reason()));
}

Snapshot ArmySetUp::deployed(const Start& start) const {
    if (std::ranges::count(start.seats, start.first) == 0) {
        throw Refusal(Code::FirstSeatAbsent, {game_.info().seats[start.first]});
    }
    Snapshot snapshot = emptyBoard(start.first);
    for (const Seat seat : start.seats) {
        try {
            const Formation formation = rules_.parseComplete(start.setUps[seat]);
            std::ranges::copy(whileArranging(formation, seat, {seat}, start.rules()).pieces,
                              snapshot.pieces.begin() + seat * std::ssize(formation));
            snapshot.seats[seat].present = true;
        } catch (const Refusal& refusal) {
            throw inFormationOf(seat, refusal);
        }
    }
    return snapshot;
}

Snapshot ArmySetUp::sketched(const std::vector<SeenPiece>& pieces) const {
    const auto armySize = static_cast<int>(rules_.army().size());
    Snapshot snapshot = emptyBoard(0);
    for (const SeenPiece& piece : pieces) {
        const auto placed = std::ranges::count_if(snapshot.pieces, [&](const SeenPiece& other) {
            return other.seat == piece.seat && other.kind == piece.kind;
        });
        if (placed == std::ranges::count(rules_.army(), piece.kind)) {
            continue;
        }
        int place = 0;
        while (snapshot.pieces[piece.seat * armySize + place].seat != kNoSeat || rules_.objection(piece.kind, place)) {
            ++place;
        }
        snapshot.pieces[piece.seat * armySize + place] = piece;
        snapshot.seats[piece.seat].present = true;
    }
    return snapshot;
}

void ArmySetUp::draw(Start& start, Random& random) const {
    start.first = random.pick(start.seats);
    for (const Seat seat : start.seats) {
        apply(rules_.fill(rules_.empty(), random), seat, start);
    }
}

void ArmySetUp::read(FieldReader& fields, Start& start) const {
    start.first = fields.seat("first");
    start.seats.clear();
    for (const auto& [seat, text] : fields.textBySeat("formations")) {
        try {
            apply(rules_.parseTyped(text), seat, start);
            start.seats.push_back(seat);
        } catch (const Refusal& refusal) {
            throw inFormationOf(seat, refusal);
        }
    }
}

void ArmySetUp::write(FieldWriter& fields, const Start& start) const {
    std::map<Seat, std::string> texts;
    for (const Seat seat : start.seats) {
        texts[seat] = start.setUps[seat];
    }
    fields.setTextBySeat("formations", texts);
    fields.setSeat("first", start.first);
}

std::string ArmySetUp::summary(const Formation& formation) const {
    return (unfinished(formation) ? "draft " : "formation ") + rules_.text(formation);
}

std::vector<OwnedFormation> ArmySetUp::formationsIn(const Start& start, const Snapshot& /*shown*/) const {
    std::vector<OwnedFormation> armies;
    for (const Seat seat : start.seats) {
        armies.push_back({seat, rules_.parse(start.setUps[seat])});
    }
    return armies;
}

std::optional<Formation> ArmySetUp::recognise(const std::string& text) const {
    return rules_.looksLikeFormation(text) ? std::optional(rules_.parseTyped(text)) : std::nullopt;
}

} // namespace zhanqi
