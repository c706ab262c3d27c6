#pragma once

#include "core/gomoku/threats/threat_board.h"
#include "core/search/weights_file.h"

namespace zhanqi::gomoku {

/// How likely a person is to play each point. It is one hidden layer over what the point does on its four lines,
/// where it lies from the last two stones, and what the engine's network thinks of it.
class HumanModel {
public:
    static constexpr int kWidth = 32;
    /// A file has kWidth signed bytes for each input and then for the output, in these parts of 1.
    static constexpr int kUnit = 48;

    struct Candidate {
        Point point;
        /// Those that are on, as places in layout().
        std::array<int, 16> inputs;
    };

    /// Keeps a view of the file. Throws std::invalid_argument if it has another layout.
    explicit HumanModel(std::span<const unsigned char> file);
    static const HumanModel& builtIn();
    static NetworkLayout layout();
    /// Of the legal `points`, the few that the engine's network likes best.
    static std::vector<Candidate> candidates(const ThreatBoard& board, const std::vector<Point>& points);

    /// One more multiplies the odds by e.
    float logit(const Candidate& candidate) const;

private:
    std::span<const unsigned char> weights_;
};

} // namespace zhanqi::gomoku
