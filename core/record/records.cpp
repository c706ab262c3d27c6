#include "core/record/records.h"

namespace zhanqi {

MatchHeader MatchRecord::header() const {
    return {
        &game(),  match.start.options, match.start.seats, game().hidesPieces(match.start), players, timeLimit, rated,
        moveClock};
}

Observation MatchRecord::briefing(const Referee& referee) const {
    Observation observation = referee.observe(referee.turn());
    observation.people = people();
    return observation;
}

Seat MatchRecord::personSeat() const {
    return people().empty() ? kNoSeat : people().front();
}

QString MatchRecord::origin() const {
    constexpr int kLongestFileName = 255;
    return extras["importedFrom"].toString().left(kLongestFileName);
}

bool MatchRecord::holdsSecrets() const {
    return personSeat() != kNoSeat && game().hidesPieces(match.start) && !match.refereeAtEnd().isOver();
}

Seat MatchRecord::homeSeat() const {
    if (personSeat() != kNoSeat) {
        return personSeat();
    }
    return recordedBy != kNoSeat ? recordedBy : match.start.seats.front();
}

Marks MatchRecord::marksAt(Seat person, int ply) const {
    Marks then;
    for (const MarkChange& change : markChanges) {
        if (change.person == person && change.ply <= ply) {
            then[change.origin] = change.mark;
        }
    }
    std::erase_if(then, [](const auto& entry) { return entry.second == kHiddenKind; });
    return then;
}

} // namespace zhanqi
