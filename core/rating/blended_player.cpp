#include "core/rating/blended_player.h"

namespace zhanqi {
namespace {

class BlendedPlayer final : public Player {
public:
    BlendedPlayer(std::unique_ptr<Player> lower, std::unique_ptr<Player> higher, int blend)
        : lower_(std::move(lower)), higher_(std::move(higher)), blend_(blend) {}

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override {
        // Not the stream from which the levels draw their own luck.
        Random random(~limits.seed, observation.history.size());
        return (random.below(100) < blend_ ? higher_ : lower_)->choose(observation, limits, stop);
    }

private:
    std::unique_ptr<Player> lower_;
    std::unique_ptr<Player> higher_;
    int blend_;
};

} // namespace

std::unique_ptr<Player> makeBlendedPlayer(const Game& game, BlendedLevel level, const std::string& style,
                                          const std::string& request) {
    std::unique_ptr<Player> lower = game.makePlayer({level.level, style, request});
    if (level.blend == 0 || level.level == kHighestLevel) {
        return lower;
    }
    return std::make_unique<BlendedPlayer>(std::move(lower), game.makePlayer({level.level + 1, style, request}),
                                           level.blend);
}

} // namespace zhanqi
