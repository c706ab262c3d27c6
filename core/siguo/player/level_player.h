#pragma once

#include "core/siguo/player/search.h"
#include "core/siguo/style.h"

namespace zhanqi::siguo {

struct Skill {
    /// The plies that it remembers, if not all.
    std::optional<int> memory;
    /// Without a search it samples a blend of two policies: from 0, the human one, to 1, the tuned one.
    float tunedShare = 0;
    /// At 0 it takes the network's first choice, and at 1 each move as often as the network expects.
    float temperature = 0;
    /// How many of its pieces it looks at on a turn. It overlooks what the others could do.
    int piecesConsidered = kArmySize;
    /// Taken off the logit of every attack.
    float attackPenalty = 0;
    std::optional<SearchSettings> search;
    std::optional<std::int64_t> mostNodes;
};

Skill skillOf(int level, Style style = Style::Steady);

/// The logits from which a skill without a search samples its move, before it overlooks any piece.
void computeLogits(const Model& model, const Skill& skill, const MoveFeatures& encoded, std::vector<float>& logits);

class LevelPlayer final : public Player {
public:
    /// Keeps a reference to the model.
    LevelPlayer(const Model& model, const Skill& skill, Request request = {})
        : model_(model), skill_(skill), request_(request) {}

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override;

private:
    Step sampleFromPolicy(const InformationSet& infoSet, std::span<const Step> leftOut, std::uint64_t seed) const;

    const Model& model_;
    Skill skill_;
    Request request_;
};

} // namespace zhanqi::siguo
