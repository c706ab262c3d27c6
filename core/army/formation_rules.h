#pragma once

#include "core/game/set_up.h"

#include <string_view>

namespace zhanqi {

/// The Formation of an army has one kind for each place, front row first, from the owner's left. A draft still has
/// empty places.
inline constexpr Kind kEmptyPlace = '?';
/// In a formation's text, a point of the area that is never set up.
inline constexpr char kUnusedPoint = '.';

/// A word that players write for a piece, or for kUnusedPoint or kEmptyPlace. UTF-8.
struct Spelling {
    std::string_view word;
    Kind kind;
};

/// What one army is, and where its pieces may start.
class FormationRules {
public:
    virtual ~FormationRules() = default;

    /// The text of an empty formation: kEmptyPlace for each place, kUnusedPoint, and '/' between rows.
    virtual std::string_view layout() const = 0;
    /// One letter for each piece, equal kinds together, in the order in which players list them.
    virtual std::string_view army() const = 0;
    /// The first word for each kind is the one that is written. A word comes before any that is part of it.
    virtual std::vector<Spelling> spellings() const = 0;
    /// The board point of each place, under those rules or the default ones.
    virtual std::vector<Point> places(Seat seat, std::string_view rules = {}) const = 0;
    virtual std::optional<Reason> objection(Kind kind, int place) const = 0;
    /// Why nothing may be set up on a point that is not one of the seat's places.
    virtual Reason objectionToPoint(Seat seat, Point point) const = 0;
    /// Completes a draft. A placed piece moves only if a missing one has nowhere else to go.
    virtual Formation fill(Formation draft, Random& random) const = 0;
    /// Weaknesses, with points named as they are for that seat under those rules.
    virtual std::vector<Reason> advice(const Formation& formation, Seat seat, std::string_view rules = {}) const = 0;

    Formation empty() const;
    /// Accepts a draft, any letter case and any spacing. Throws Refusal.
    Formation parse(std::string_view text) const;
    /// As parse, for text as FieldReader::text gives it: pieces may go by their names, and camps may be left out.
    Formation parseTyped(const std::string& typed) const;
    /// Whether such text seems meant as an army, right or wrong.
    bool looksLikeFormation(const std::string& text) const;
    /// As parse, but refuses a draft.
    Formation parseComplete(std::string_view text) const;
    std::string text(const Formation& formation) const;
    Formation mirrored(const Formation& formation) const;
    /// The pieces not yet placed, in the order of army().
    std::string missing(const Formation& formation) const;
    /// Why it is only a draft.
    std::optional<Reason> unfinished(const Formation& formation) const;
    /// The army's distinct kinds.
    std::string kinds() const;
};

} // namespace zhanqi
