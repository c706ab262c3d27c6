#include "core/game/seeds.h"

#include "core/game/random.h"

#include <random>

namespace zhanqi {
namespace {

Random& seedSource() {
    static Random source(std::random_device{}(), std::random_device{}());
    return source;
}

} // namespace

std::uint32_t freshSeed() {
    return static_cast<std::uint32_t>(seedSource().next());
}

void repeatSeeds(std::uint64_t origin) {
    seedSource() = Random(origin);
}

} // namespace zhanqi
