#pragma once

#include "core/game/basics.h"
#include "core/search/intrinsics.h"

#include <array>
#include <cstdint>
#include <memory>

namespace zhanqi::gomoku {

enum Bound : std::uint8_t { NoBound, UpperBound, LowerBound, Exact };

/// What a search found out about a position. A decided score counts from that position.
struct TableEntry {
    Point move = kNoPoint;
    int score = 0;
    /// The network's value.
    int value = 0;
    int depth = 0;
    Bound bound = NoBound;
};

/// Entries by position, shared by the threads of one search without locks. All 64 bits of a key are checked, so that
/// a proof does not rest on another position's entry.
class TranspositionTable {
public:
    static constexpr int kGreatestDepth = 4095;

    /// Takes at most `bytes`. Throws std::bad_alloc.
    explicit TranspositionTable(std::size_t bytes);

    std::size_t bytes() const { return bucketCount_ * sizeof(Bucket); }
    /// Between searches: lets new entries displace the deeper ones of earlier searches.
    void age() { ++generation_; }

    void prefetch(std::uint64_t key) const { zhanqi::prefetch(&bucketOf(key)); }

    std::optional<TableEntry> find(std::uint64_t key) const;
    void store(std::uint64_t key, TableEntry entry);

private:
    /// `check` is the key XOR the data, so that a slot half written by another thread matches nothing.
    struct Slot {
        std::uint64_t check;
        std::uint64_t data;
    };
    using Bucket = std::array<Slot, 4>;

    struct Release {
        std::size_t bytes;
        void operator()(void* memory) const;
    };

    Bucket& bucketOf(std::uint64_t key) const { return buckets_[(key >> 32U) * bucketCount_ >> 32U]; }

    std::unique_ptr<void, Release> memory_;
    Bucket* buckets_ = nullptr;
    std::size_t bucketCount_;
    std::uint8_t generation_ = 0;
};

} // namespace zhanqi::gomoku
