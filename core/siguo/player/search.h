#pragma once

#include "core/search/search_budget.h"
#include "core/siguo/player/information_set.h"
#include "core/siguo/player/playout.h"
#include "core/siguo/player/successive_elimination.h"

#include <functional>

namespace zhanqi::siguo {

struct SearchSettings {
    /// How many of the likeliest moves become candidates, how far each is played out, and how slow the search is to
    /// drop one: see SuccessiveElimination. Where they are 0, they grow with the budget.
    std::size_t candidates = 0;
    int plies = 0;
    float rareLoss = 0;
    /// How many determinizations it takes to count as much as the tuned policy's opinion.
    float priorSamples = 8;
    /// The utility that is given up for a move that is e times as likely, by the tuned policy and by the human one.
    float tunedWeight = 0.0005F;
    float humanWeight = 0.0003F;
    /// Added to the last in the opening.
    float openingHumanWeight = 0;
    /// The utility that is given up to keep from attacking in the opening, under `classic`.
    float openingCaution = 0;
    /// The utility that is given up to attack.
    float boldness = 0;
    /// The same, to take a Flag that is sure to be one, and to keep a piece from each return to a point that it has
    /// left since the last battle. The value hardly tells moves apart once a game is won or lost.
    float flagBonus = 0.04F;
    float returnCost = 0.004F;
    /// The same to win a trade, in full only once the game is won.
    float tradeBonus = 0.03F;
    /// See PlayoutSettings.
    float temperature = 0.5F;

    /// With what suits the limits in place of any 0.
    SearchSettings fittedTo(const SearchLimits& limits) const;
};

struct SearchResult {
    /// The best first. Never empty.
    std::vector<SuccessiveElimination::MoveValue> ranking;
    std::int64_t nodes = 0;
};

struct SearchTask {
    /// Fitted to the limits.
    SearchSettings settings;
    int threads = 1;
    std::uint64_t seed = 0;
    /// So many moves stay in to the end. The search ends early once one move is left alone.
    std::size_t wanted = 1;
    /// A legal move that stays in as well.
    std::optional<Step> pinned;
    /// Moves that are not looked at. If there is no other, the answer is a skip.
    std::vector<Step> leftOut;
    /// Called on the calling thread when another move takes the lead. May be empty.
    std::function<void(const SearchResult&)> progress;
};

/// Where there is neither time nor nodes, the limits of a search that ends within a second.
SearchLimits withDefaultBudget(SearchLimits limits);

/// Information-set Monte Carlo search, in which a node is one simulated ply. It tries at least one determinization,
/// whatever the budget. An exception on any of the threads ends the search, and is thrown here.
SearchResult search(const InformationSet& infoSet, const SearchTask& task, const SearchBudget& budget);

} // namespace zhanqi::siguo
