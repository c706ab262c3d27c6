#pragma once

#include "core/session/live_match.h"

#include <utility>

namespace zhanqi {

/// Whose eyes the screen is for. Where several people keep secrets from each other, it is handed from one to the next.
class HotSeat {
public:
    /// Keeps the reference.
    explicit HotSeat(LiveMatch& match) : match_(match) {}

    bool keepsSecrets() const { return match_.hidesPieces() && record().people().size() > 1; }
    /// The player whose game this is: of several people the one to move or, where they keep secrets, the one who has
    /// the screen. The first player if there are none.
    Seat person() const;
    Viewpoint viewpoint() const;
    /// The person to whom the screen must pass before play goes on, or kNoSeat. `isOnAutopilot` says that the move in
    /// hand is made without them.
    Seat awaited(bool isOnAutopilot) const;
    /// Secrets are kept, and nobody has the screen.
    bool isVacant() const { return keepsSecrets() && atScreen_ == kNoSeat; }
    /// kNoSeat takes it from whoever has it. False if nothing changes.
    bool handTo(Seat person) { return std::exchange(atScreen_, person) != person; }

    /// The guesses that the screen may show.
    Marks marks() const;
    /// kHiddenKind clears it.
    void setGuess(Point origin, Kind guess);

private:
    const MatchRecord& record() const { return match_.record(); }

    LiveMatch& match_;
    Seat atScreen_ = kNoSeat;
};

} // namespace zhanqi
