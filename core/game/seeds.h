#pragma once

#include <cstdint>

namespace zhanqi {

/// For whatever should differ each time, such as a new game. Call these two on one thread only.
std::uint32_t freshSeed();
/// Makes the seeds that follow the same on every run.
void repeatSeeds(std::uint64_t origin);

} // namespace zhanqi
