#pragma once

#include "core/game/analysis.h"
#include "views/sound/sounds.h"

#include <QStringList>

namespace zhanqi {

/// One game's own words for what happens in it. Wherever it gives nothing, narration.h has words that fit any game.
/// A piece may be named only as the snapshot shows it.
class Narrator {
public:
    virtual ~Narrator() = default;

    /// A whole sentence. A game must have one for each of its choices, and for each cause of its own.
    virtual QString sentence(const Event& event, const Ply& ply, const Snapshot& seen) const = 0;
    /// Why the game ended with this ply, if the ending is the game's own.
    virtual QString ending(const Ply& /*ply*/, const Snapshot& /*end*/) const { return {}; }
    /// On the button for a choice.
    virtual QString choiceName(int /*variant*/) const { return {}; }
    /// For the move list: that piece %1 has beaten piece %2.
    virtual QString victory(const Ply& /*ply*/) const { return {}; }
    /// For the move list: a word or two on each event of the game's own.
    virtual QStringList remarks(const Ply& /*ply*/) const { return {}; }
    /// Whole sentences, for codes of the game's own.
    virtual QString motive(AnyEnum /*motive*/) const { return {}; }
    virtual QString clue(const Clue& /*clue*/) const { return {}; }

    /// It takes the place of the sound of a move or a battle.
    virtual std::optional<Sound> sound(const Ply& /*ply*/, const Snapshot& /*after*/, Seat /*listener*/) const {
        return std::nullopt;
    }
    /// Whether it takes longer than a plain move to follow.
    virtual bool isEventful(const Ply& ply) const { return ply.find<Battle>() != nullptr; }
};

} // namespace zhanqi
