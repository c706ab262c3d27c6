#include "core/gomoku/search/transposition_table.h"

#include "core/gomoku/search/score.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <limits>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace zhanqi::gomoku {
namespace {

constexpr int kGenerationShift = 56;
/// The depth that an entry loses with each search, in the contest for a slot.
constexpr int kDepthPerGeneration = 64;
/// An entry that is shallower by more than this does not replace one for the same position.
constexpr int kDepthTolerance = 48;

std::uint64_t read(std::uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
}

void write(std::uint64_t& word, std::uint64_t value) {
    std::atomic_ref(word).store(value, std::memory_order_relaxed);
}

std::uint64_t pack(const TableEntry& entry, std::uint64_t generation) {
    const auto bits = [](int number) { return std::uint64_t{static_cast<std::uint16_t>(number)}; };
    return bits(entry.score) | bits(entry.value) << 16U | bits(entry.move + 1) << 32U | bits(entry.depth) << 42U |
           bits(entry.bound) << 54U | generation << kGenerationShift;
}

TableEntry unpack(std::uint64_t data) {
    return {.move = static_cast<Point>(data >> 32U & 1023U) - 1,
            .score = static_cast<std::int16_t>(data),
            .value = static_cast<std::int16_t>(data >> 16U),
            .depth = static_cast<int>(data >> 42U & 4095U),
            .bound = static_cast<Bound>(data >> 54U & 3U)};
}

bool isProof(const TableEntry& entry) {
    return (entry.bound & (entry.score > 0 ? LowerBound : UpperBound)) != 0 && isDecided(entry.score);
}

/// Zeroed memory, or null. Mapped pages cost nothing until they are touched, and go straight back to the system.
/// The heap would keep a freed table beside the next one, and so break a limit on memory.
void* allocateZeroed(std::size_t bytes) {
#ifdef __linux__
    // A short search touches all of its table, and one call is quicker than a fault for each page.
    constexpr std::size_t kSmallTable = 1 << 20;
    const int flags = MAP_PRIVATE | MAP_ANONYMOUS | (bytes < kSmallTable ? MAP_POPULATE : 0);
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (memory == MAP_FAILED) {
        return nullptr;
    }
    // Probes land anywhere, so with small pages nearly every one would miss the processor's address cache. But the
    // first few probes then pay for clearing the whole table, which for a large one is a wait that a person notices.
    constexpr std::size_t kLargeTable = 64 << 20;
    if (bytes <= kLargeTable) {
        madvise(memory, bytes, MADV_HUGEPAGE);
    }
    return memory;
#else
    return std::calloc(bytes, 1);
#endif
}

} // namespace

void TranspositionTable::Release::operator()(void* memory) const {
#ifdef __linux__
    munmap(memory, bytes);
#else
    std::free(memory);
#endif
}

TranspositionTable::TranspositionTable(std::size_t bytes)
    : bucketCount_(std::max<std::size_t>(bytes / sizeof(Bucket), 2) - 1) {
    // A spare bucket leaves room to start on a cache line.
    std::size_t space = this->bytes() + sizeof(Bucket);
    memory_ = {allocateZeroed(space), Release{space}};
    if (!memory_) {
        throw std::bad_alloc();
    }
    void* start = memory_.get();
    buckets_ = static_cast<Bucket*>(std::align(sizeof(Bucket), this->bytes(), start, space));
}

std::optional<TableEntry> TranspositionTable::find(std::uint64_t key) const {
    for (Slot& slot : bucketOf(key)) {
        if (const std::uint64_t data = read(slot.data); (read(slot.check) ^ data) == key) {
            return unpack(data);
        }
    }
    return std::nullopt;
}

void TranspositionTable::store(std::uint64_t key, TableEntry entry) {
    Bucket& bucket = bucketOf(key);
    Slot* victim = bucket.data();
    int leastWorth = std::numeric_limits<int>::max();
    for (Slot& slot : bucket) {
        const std::uint64_t data = read(slot.data);
        const TableEntry old = unpack(data);
        const int age = static_cast<std::uint8_t>(generation_ - (data >> kGenerationShift));
        if ((read(slot.check) ^ data) == key) {
            if (!isProof(entry) && (isProof(old) || (age == 0 && entry.depth + kDepthTolerance < old.depth))) {
                return;
            }
            entry.move = entry.move == kNoPoint ? old.move : entry.move;
            victim = &slot;
            break;
        }
        const int worth = data == 0 ? std::numeric_limits<int>::min() : old.depth - kDepthPerGeneration * age;
        if (worth < leastWorth) {
            leastWorth = worth;
            victim = &slot;
        }
    }
    entry.depth = std::clamp(entry.depth, 0, kGreatestDepth);
    const std::uint64_t data = pack(entry, generation_);
    write(victim->check, key ^ data);
    write(victim->data, data);
}

} // namespace zhanqi::gomoku
