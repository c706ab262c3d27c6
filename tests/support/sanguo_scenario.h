#pragma once

#include "core/game/position.h"
#include "core/sanguo/state.h"

#include <QString>

namespace zhanqi::test {

/// A small Sanguo position, Wei to move.
class SanguoScenario {
public:
    /// `pieces` is like "wG:j19 sE:k19 uS:v9", for Wei, Shu and Wu. Wei and Shu are always there. A kingdom with no
    /// State gets one in its usual place, and each a spare Soldier (Wei on m21, Shu on m5, Wu on u5) unless it is in
    /// `bare`. `rounds` is the limit, if it is not 0.
    SanguoScenario(const std::string& rules, const QString& pieces, const std::string& bare = {}, int rounds = 0,
                   sanguo::Scoring scoring = sanguo::Scoring::Basic);

    std::optional<AnyEnum> objection(const std::string& move) const;
    bool allows(const std::string& move) const;
    /// Moves parted by spaces; "wait" moves the spare Soldier to or fro. Returns the last ply, and throws Refusal.
    Ply play(const QString& moves);
    /// Such as "wG", "s?" or "".
    std::string at(const std::string& point, Viewpoint viewpoint = kReferee) const;
    Snapshot snapshot() const { return position_->snapshot(kReferee); }
    sanguo::Standing standing(Seat seat) const { return sanguo::detailOf(snapshot()).count->standings[seat]; }
    sanguo::State state() const { return {sanguo::modeNamed(rules_), snapshot()}; }
    /// With no history.
    Observation observe() const;

private:
    std::string rules_;
    std::unique_ptr<Position> position_;
};

} // namespace zhanqi::test
