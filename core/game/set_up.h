#pragma once

#include "core/game/fields.h"
#include "core/game/random.h"
#include "core/game/snapshot.h"
#include "core/game/start.h"

namespace zhanqi {

/// What a person composes in the editor and keeps in the library, as text that the game's SetUp defines: one army, say,
/// or a whole position.
using Formation = std::string;

struct OwnedFormation {
    /// kNoSeat for one that is of the whole board.
    Seat owner = kNoSeat;
    Formation formation;
};

/// How a game's pieces come to stand on the board before the first move. Whatever reads throws Refusal.
class SetUp {
public:
    virtual ~SetUp() = default;

    /// Settles afresh whatever is left to chance in a start that has its options and seats.
    virtual void draw(Start& start, Random& random) const = 0;
    /// The seats that lay out their own pieces before a game.
    virtual std::vector<Seat> arrangers(const Start& start) const = 0;
    /// Whether it is a position of somebody's making, which could be won already.
    virtual bool isComposed(const Start& start) const = 0;
    /// The seats, their set-ups and the first mover. Whether they are legal is left to the referee.
    virtual void read(FieldReader& fields, Start& start) const = 0;
    virtual void write(FieldWriter& fields, const Start& start) const = 0;

    virtual Formation blank() const = 0;
    /// Why the formation is only a draft.
    virtual std::optional<Reason> unfinished(const Formation& formation) const = 0;
    /// On the board, for that seat. Throws Refusal if no rules allow it.
    virtual Snapshot picture(const Formation& formation, Seat seat) const = 0;
    /// Left for right, where that plays alike.
    virtual Formation mirrored(const Formation& formation) const { return formation; }
    /// The form in which files have it.
    virtual std::string text(const Formation& formation) const { return formation; }
    /// One line, as the command line prints it.
    virtual std::string summary(const Formation& formation) const = 0;
    /// Those that can be kept from a match with this start, at the position shown.
    virtual std::vector<OwnedFormation> formationsIn(const Start& start, const Snapshot& shown) const = 0;
    /// Puts the formation in force, for that seat if it is one seat's.
    virtual void apply(const Formation& formation, Seat seat, Start& start) const = 0;
    /// With the default rules. Nothing for a formation that is only part of a start.
    virtual std::optional<Start> startOf(const Formation& formation) const = 0;
    virtual Formation readFormation(FieldReader& fields) const = 0;
    virtual void writeFormation(FieldWriter& fields, const Formation& formation) const = 0;
    /// Takes text as FieldReader::text gives it. Nothing if it does not look like a formation of this game.
    virtual std::optional<Formation> recognise(const std::string& text) const = 0;
};

} // namespace zhanqi
