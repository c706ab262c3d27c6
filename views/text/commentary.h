#pragma once

#include "core/game/game.h"
#include "views/text/tr.h"

namespace zhanqi {

/// One game's words for a move that is yet to be played, or could have been. They need no widgets, since the command
/// line uses them too. `before` is the position in which it is to be played, and a piece may be named only as a
/// snapshot shows it.
class Commentary {
public:
    /// For one of ReviewedMove::theme.
    struct Theme {
        Text name;
        /// What to do about it, in a sentence.
        Text advice;
    };

    /// Keeps the reference.
    explicit Commentary(const Game& game, std::map<std::string, Theme> themes = {})
        : game_(game), themes_(std::move(themes)) {}
    virtual ~Commentary() = default;

    const Game& game() const { return game_; }
    /// Null for a word that the game does not have.
    const Theme* theme(const std::string& word) const { return themes_.contains(word) ? &themes_.at(word) : nullptr; }

    /// What it would do, without a full stop.
    virtual QString proposal(const Appraisal& appraisal, const Snapshot& /*before*/) const {
        return QString::fromStdString(game_.moveText(appraisal.move));
    }
    /// These three are whole sentences, or empty: why it is good; what is wrong with one that has been explained; and
    /// what the pieces that this concerns really were, as far as a later position shows it.
    virtual QString merit(const Appraisal& /*appraisal*/, const Snapshot& /*before*/) const { return {}; }
    virtual QString fault(const ReviewedMove& /*move*/, const Snapshot& /*before*/) const { return {}; }
    virtual QString hindsight(const ReviewedMove& /*move*/, const Snapshot& /*later*/) const { return {}; }

private:
    const Game& game_;
    std::map<std::string, Theme> themes_;
};

/// Goes with addGame.
void addCommentary(const Commentary& commentary);
const Commentary& commentaryOf(const Game& game);

} // namespace zhanqi
