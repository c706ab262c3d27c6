#pragma once

#include "core/game/analysis.h"
#include "views/sound/sounds.h"

#include <QStringList>

#include <span>

namespace zhanqi {

/// One game's own words for what happens in it. Wherever it gives nothing, narration.h has words that fit any game.
/// A piece may be named only as the snapshot shows it.
class Narrator {
public:
    virtual ~Narrator() = default;

    /// A whole sentence. A game must have one for each of its choices, and for each cause of its own.
    virtual QString sentence(const Event& event, const Ply& ply, const Snapshot& seen) const = 0;
    /// Why the game ended with this ply. A game must have words for each ending of its own.
    virtual QString ending(const Ply& /*ply*/, const Snapshot& /*end*/) const { return {}; }
    /// The result in a word or two, as the viewpoint would put it.
    virtual QString result(const Snapshot& /*end*/) const { return {}; }
    /// On the button for a choice, or before the point that it names.
    virtual QString choiceName(int /*variant*/) const { return {}; }
    /// For the move list: what a move on the board did and what the referee said of it, to stand before its notation.
    virtual QString deed(const Ply& /*ply*/, const Snapshot& /*seen*/) const { return {}; }
    /// Whether the board shows the names of its points, or else notation would tell a player nothing.
    virtual bool namesPoints() const { return true; }
    /// Whether the referee said anything of such a move, beyond who fell.
    virtual bool announces(const Ply& /*ply*/) const { return false; }
    /// A whole sentence, for a code of the game's own.
    virtual QString clue(const Clue& /*clue*/) const { return {}; }

    /// It takes the place of the sound of a move or a battle.
    virtual std::optional<Sound> sound(const Ply& /*ply*/, const Snapshot& /*after*/, Seat /*listener*/) const {
        return std::nullopt;
    }
};

} // namespace zhanqi
