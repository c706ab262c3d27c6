#include "app/pbrain/move_budget.h"

namespace zhanqi::pbrain {
namespace {

constexpr long long kMovesToPlanFor = 20;
constexpr long long kLongestThought = 30'000;
constexpr long long kEndlessThought = 1LL << 40;
/// Of a clock, at most this much is never planned with. It pays for what a busy machine takes between the searches.
constexpr long long kGreatestReserve = 3000;
constexpr long long kTimeToReply = 15;
/// The program itself, its weights and its tables of shapes.
constexpr long long kFixedBytes = 10 << 20;
constexpr long long kUsualBytes = 256 << 20;
constexpr long long kGreatestDepth = 1000;

} // namespace

void MoveBudget::set(const std::string& key, long long value) {
    if (key == "TIMEOUT_TURN") {
        turnTime_ = value;
    } else if (key == "TIMEOUT_MATCH") {
        matchTime_ = value;
    } else if (key == "TIME_LEFT") {
        timeLeft_ = value;
        timeLeftIsFresh_ = true;
    } else if (key == "TIME_INCREMENT") {
        increment_ = std::clamp(value, 0LL, kLongestThought);
    } else if (key == "MAX_MEMORY") {
        memory_ = value;
    } else if (key == "HASH_SIZE") {
        tableKilobytes_ = std::min(value, 1LL << kLargestTablePower);
    } else if (key == "MAX_NODE") {
        nodes_ = value;
    } else if (key == "MAX_DEPTH") {
        depth_ = std::min(value, kGreatestDepth);
    } else if (key == "THREAD_NUM") {
        threads_ = static_cast<int>(std::clamp(value, 1LL, 1024LL));
    }
}

void MoveBudget::startGame() {
    if (!timeLeftIsFresh_) {
        timeLeft_.reset();
    }
}

void MoveBudget::spend(long long time) {
    if (timeLeft_ || matchTime_ > 0) {
        constexpr long long kEndless = 1LL << 60;
        timeLeft_ = std::clamp(timeLeft_.value_or(matchTime_), 0LL, kEndless) - time + increment_;
    }
    timeLeftIsFresh_ = false;
}

long long MoveBudget::timeForMove() const {
    const long long turn = std::clamp(turnTime_, 0LL, allowsLongThought_ ? kEndlessThought : kLongestThought);
    if (matchTime_ == 0 || (matchTime_ < 0 && !timeLeft_)) {
        return turn;
    }
    // The increment comes only after the move, so it cannot be spent from a clock that does not hold it.
    const long long reserve = std::clamp(matchTime_ / 5, 0LL, kGreatestReserve);
    const long long left = std::max(reserve, timeLeft_.value_or(matchTime_)) - reserve;
    return std::min({turn, left / kMovesToPlanFor + increment_, left / 2});
}

long long MoveBudget::bytes() const {
    const long long wanted = tableKilobytes_ > 0 ? tableKilobytes_ * 1024 + threads_ * (2LL << 20) : kUsualBytes;
    return memory_ > 0 ? std::clamp(memory_ - kFixedBytes, 0LL, wanted) : wanted;
}

SearchLimits MoveBudget::limits(long long elapsed) const {
    return {.time =
                std::chrono::milliseconds(std::max(0LL, timeForMove() * 19 / 20 - kTimeToReply - overrun_ - elapsed)),
            .nodes = nodes_ > 0 ? std::optional<std::int64_t>(nodes_) : std::nullopt,
            .threads = threads_,
            .memory = bytes(),
            .depth = depth_ > 0 ? std::optional(static_cast<int>(depth_)) : std::nullopt};
}

} // namespace zhanqi::pbrain
