#include "core/sanguo/player/homing_search.h"

#include "core/sanguo/player/way_home.h"

namespace zhanqi::sanguo {
namespace {

constexpr std::size_t kBeamWidth = 8;
constexpr int kBeamDepth = 6;

struct Line {
    State state;
    Step first;
    /// The sum of the merits along the way. Of lines that end alike, it favours the one that gains soonest.
    int total = 0;
};

struct Extension {
    const Line* line;
    Step step;
    int merit;
};

int homingMerit(const State& state, Seat seat) {
    constexpr int kPartOfPiece = 4;
    const WayHome way = wayHome(state.field(), seat);
    return (state.rounds() > 0 ? kPartOfPiece * way.partsHomeAfter(state.turnsLeftTo(seat)) : 0) - way.moves;
}

/// Every move from the end of every line, the best first.
std::vector<Extension> extensionsOf(const std::vector<Line>& beam, Seat seat) {
    std::vector<Extension> extensions;
    std::vector<Step> steps;
    for (const Line& line : beam) {
        steps.clear();
        line.state.addSteps(seat, steps);
        for (const Step step : steps) {
            State after = line.state;
            after.play(step);
            extensions.push_back({&line, step, homingMerit(after, seat)});
        }
    }
    std::ranges::stable_sort(extensions, std::greater(),
                             [](const Extension& each) { return std::pair(each.merit, each.line->total); });
    return extensions;
}

} // namespace

bool isAlone(const State& state) {
    return std::ranges::count_if(std::array{Wei, Shu, Wu}, [&](Seat seat) { return state.isActive(seat); }) == 1;
}

Step nextStepHome(const State& state, SearchBudget& budget) {
    const Seat seat = state.turn();
    std::vector<Line> beam{{state, {}}};
    for (int depth = 0; depth < kBeamDepth && beam.front().state.turn() != kNoSeat; ++depth) {
        const std::vector<Extension> extensions = extensionsOf(beam, seat);
        budget.addNodes(std::ssize(extensions));
        std::vector<Line> next;
        for (auto each = extensions.begin(); each != extensions.end() && next.size() < kBeamWidth; ++each) {
            Line line{each->line->state, depth == 0 ? each->step : each->line->first, each->line->total + each->merit};
            line.state.play(each->step);
            const auto isSame = [&](const Line& other) {
                return other.state.field().hasSameArmy(line.state.field(), seat);
            };
            const bool canGoOn = next.empty() || line.state.turn() != kNoSeat;
            if (canGoOn && std::ranges::none_of(next, isSame)) {
                next.push_back(line);
            }
        }
        if (next.empty()) {
            break;
        }
        beam = std::move(next);
    }
    return beam.front().first;
}

} // namespace zhanqi::sanguo
