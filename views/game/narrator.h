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
    /// Why the game ended with this ply, if the ending is the game's own.
    virtual QString ending(const Ply& /*ply*/, const Snapshot& /*end*/) const { return {}; }
    /// The result as the viewpoint would put it: in a word or two, and with its cause.
    virtual QString result(const Snapshot& /*end*/) const { return {}; }
    virtual QString verdict(const Ply& /*ply*/, const Snapshot& /*end*/) const { return {}; }
    /// On the button for a choice, or before the point that it names.
    virtual QString choiceName(int /*variant*/) const { return {}; }
    /// For the move list: what a move on the board did, to stand before its notation.
    virtual QString deed(const Ply& /*ply*/, const Snapshot& /*seen*/) const { return {}; }
    /// Whether the board shows the names of its points, or else notation would tell a player nothing.
    virtual bool namesPoints() const { return true; }
    /// What a move that is yet to be played would do, in place of its notation.
    virtual QString proposal(const Move& /*move*/, const Snapshot& /*seen*/) const { return {}; }
    /// For the move list: what the referee said of such a move, for a line of its own.
    virtual QString announcement(const Ply& /*ply*/, const Snapshot& /*seen*/) const { return {}; }
    /// Whole sentences, for codes of the game's own.
    virtual QString motive(AnyEnum /*motive*/) const { return {}; }
    virtual QString clue(const Clue& /*clue*/) const { return {}; }

    /// These three word an appraisal's grounds, and need the snapshot only for what its viewpoint calls the seats: the
    /// piece that moves, why the move is good, and what is wrong with it beside a better one.
    virtual QString mover(const Appraisal& /*appraisal*/) const { return {}; }
    virtual QString reason(const Appraisal& appraisal, const Snapshot& /*seen*/) const {
        return motive(appraisal.motive);
    }
    virtual QString fault(const ReviewedMove& /*move*/, const Snapshot& /*seen*/) const { return {}; }

    /// For each of GameInfo::goals: the words on its command, and what an analysis has come to.
    virtual QString goalName(const std::string& /*goal*/) const { return {}; }
    virtual QString finding(const std::string& /*goal*/, const Analysis& /*analysis*/) const { return {}; }

    /// For each of GameInfo::requests: the words on its button, the partner's answer, and what the partner says of a
    /// move of its own while the request holds.
    virtual QString requestName(const std::string& /*request*/) const { return {}; }
    virtual QString answer(const std::string& /*request*/) const { return {}; }
    virtual QString partnersRemark(const std::string& /*request*/, const Ply& /*ply*/, const Snapshot& /*seen*/) const {
        return {};
    }

    /// The few battles that did most to decide a finished game, by the numbers of their moves, in order.
    virtual std::vector<int> decisiveBattles(std::span<const Ply> /*history*/, const Snapshot& /*end*/) const {
        return {};
    }
    /// It takes the place of the sound of a move or a battle.
    virtual std::optional<Sound> sound(const Ply& /*ply*/, const Snapshot& /*after*/, Seat /*listener*/) const {
        return std::nullopt;
    }
    /// Whether it takes longer than a plain move to follow.
    virtual bool isEventful(const Ply& ply) const { return ply.find<Battle>() != nullptr; }
};

} // namespace zhanqi
