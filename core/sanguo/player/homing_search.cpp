#include "core/sanguo/player/homing_search.h"

#include "core/sanguo/player/way_home.h"

#include <limits>

namespace zhanqi::sanguo {
namespace {

constexpr std::size_t kBeamWidth = 16;
constexpr int kBeamDepth = 6;
/// Of the moves inside the pass that gain nothing, so many are kept at each depth. One may open a way in, but all of
/// them would crowd out a line that has to lose before it gains.
constexpr int kMostIdleMoves = 3;
/// The quick way can promise more than a crowded pass allows. After so many turns with nobody come home, the sure way
/// is taken.
constexpr int kMostTurnsOnQuickWay = 30;

struct Line {
    State state;
    Step first;
    int merit = 0;
};

struct Extension {
    const Line* line;
    Step step;
    int merit;
};

int homingMerit(const State& state, Seat seat, Way kind) {
    constexpr int kPartOfPiece = 4;
    const WayHome way = wayHome(state.field(), seat, kind);
    return (state.rounds() > 0 ? kPartOfPiece * way.partsHomeAfter(state.turnsLeftTo(seat)) : 0) - way.moves;
}

/// Every move from the end of every line, the best first.
std::vector<Extension> extensionsOf(const std::vector<Line>& beam, Seat seat, Way kind) {
    std::vector<Extension> extensions;
    std::vector<Step> steps;
    for (const Line& line : beam) {
        steps.clear();
        if (line.state.turn() == seat) {
            line.state.addSteps(seat, steps);
        }
        for (const Step step : steps) {
            State after = line.state;
            after.play(step);
            extensions.push_back({&line, step, homingMerit(after, seat, kind)});
        }
    }
    std::ranges::stable_sort(extensions, std::greater(), &Extension::merit);
    return extensions;
}

/// The best extensions that lead somewhere new. It adds their positions to `seen`.
std::vector<Line> nextBeam(const std::vector<Extension>& extensions, Seat seat, std::vector<Field>& seen) {
    std::vector<Line> beam;
    int idleMoves = 0;
    for (auto each = extensions.begin(); each != extensions.end() && beam.size() < kBeamWidth; ++each) {
        const Line& from = *each->line;
        const bool isIdle = passOwner(each->step.from) == seat && each->merit <= from.merit;
        if (isIdle && idleMoves++ >= kMostIdleMoves) {
            continue;
        }
        Line line{from.state, from.first == Step() ? each->step : from.first, each->merit};
        line.state.play(each->step);
        if (std::ranges::none_of(seen,
                                 [&](const Field& field) { return field.hasSameArmy(line.state.field(), seat); })) {
            seen.push_back(line.state.field());
            beam.push_back(line);
        }
    }
    return beam;
}

} // namespace

bool isAlone(const State& state) {
    return std::ranges::count_if(std::array{Wei, Shu, Wu}, [&](Seat seat) { return state.isActive(seat); }) == 1;
}

Step nextStepHome(const State& state, SearchBudget& budget) {
    const Seat seat = state.turn();
    const Way kind = state.quietTurns() < kMostTurnsOnQuickWay ? Way::Quick : Way::Sure;
    std::vector<Line> beam{{state, {}, homingMerit(state, seat, kind)}};
    std::vector<Field> seen{state.field()};
    Step chosen;
    int bestMerit = std::numeric_limits<int>::min();
    for (int depth = 0; depth < kBeamDepth && !beam.empty(); ++depth) {
        const std::vector<Extension> extensions = extensionsOf(beam, seat, kind);
        budget.addNodes(std::ssize(extensions));
        beam = nextBeam(extensions, seat, seen);
        // Of lines that get equally far the shortest is taken, or else the work could be put off for ever.
        if (!beam.empty() && beam.front().merit > bestMerit) {
            chosen = beam.front().first;
            bestMerit = beam.front().merit;
        }
    }
    return chosen;
}

} // namespace zhanqi::sanguo
