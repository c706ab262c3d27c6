#pragma once

#include "core/game/snapshot.h"

#include <chrono>
#include <cstdint>
#include <memory>
#include <stop_token>

namespace zhanqi {

inline constexpr int kLowestLevel = 1;
inline constexpr int kHighestLevel = 5;

/// With neither time nor nodes, the level's own node budget applies.
struct SearchLimits {
    std::optional<std::chrono::milliseconds> time;
    std::optional<std::int64_t> nodes;
    int threads = 1;
    std::uint64_t seed = 0;
    /// The most bytes that a search may take. Without it, a player keeps to a modest amount of its own.
    std::optional<std::int64_t> memory;
    /// The most moves to look ahead, for a player that searches by depth.
    std::optional<int> depth;
};

/// One of our own computer players. A word that the game does not have at that level stands for the default.
struct ComputerProfile {
    int level = kHighestLevel;
    /// One of GameInfo::styles.
    std::string style;
    /// What it has been asked to do: one of GameInfo::requests.
    std::string request;
};

struct Decision {
    Move move;
    std::int64_t nodes = 0;
    /// Something that the user should hear about how the move came about.
    std::optional<Reason> notice;
};

/// A computer player. One instance can serve any seat of any game, on any number of threads.
class Player {
public:
    virtual ~Player() = default;

    /// Requires at least one legal move. Returns promptly, with a legal move, once a stop is requested.
    /// Our levels keep to the observation's moves, even if those are not all that the rules allow. Only another program
    /// throws: a Refusal that says how it failed.
    virtual Decision choose(const Observation& observation, const SearchLimits& limits,
                            const std::stop_token& stop) const = 0;
};

/// Plays a side of two seats: the first of them by one player, and its partner by another.
class Partnership final : public Player {
public:
    Partnership(std::shared_ptr<const Player> first, std::shared_ptr<const Player> second)
        : first_(std::move(first)), second_(std::move(second)) {}

    static bool isFirstOfSide(const Snapshot& snapshot, Seat seat);

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override;

private:
    std::shared_ptr<const Player> first_;
    std::shared_ptr<const Player> second_;
};

class RandomPlayer final : public Player {
public:
    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override;
};

} // namespace zhanqi
