#include "app/train/siguo/test_match.h"

#include "core/siguo/player/greedy_player.h"
#include "core/siguo/player/level_player.h"

#include <QRegularExpression>

#include <iomanip>
#include <iostream>

namespace zhanqi::siguo {
namespace {

class LimitedPlayer final : public Player {
public:
    LimitedPlayer(const Model& model, int level, const SearchLimits& limits)
        : player_(model, skillOf(level)), limits_(limits) {}

    Decision choose(const Observation& observation, const SearchLimits& limits,
                    const std::stop_token& stop) const override {
        return player_.choose(observation, {limits_.time, limits_.nodes, limits.threads, limits.seed}, stop);
    }

private:
    LevelPlayer player_;
    SearchLimits limits_;
};

} // namespace

std::shared_ptr<const Player> playerNamed(const Model& model, const std::string& name) {
    if (name == "greedy") {
        return std::make_shared<GreedyPlayer>();
    }
    if (name == "model") {
        return std::make_shared<LevelPlayer>(model, Skill{});
    }
    const auto parts = QRegularExpression(R"(^([1-5])(?:@([1-9]\d{0,8})(ms)?)?$)").match(QString::fromStdString(name));
    if (!parts.hasMatch()) {
        throw std::runtime_error("A player is greedy, model, or a level such as 5, 5@20ms or 5@3000; not " + name);
    }
    SearchLimits limits;
    if (parts.hasCaptured(3)) {
        limits.time = std::chrono::milliseconds(parts.captured(2).toInt());
    } else if (parts.hasCaptured(2)) {
        limits.nodes = parts.captured(2).toInt();
    }
    return std::make_shared<LimitedPlayer>(model, parts.captured(1).toInt(), limits);
}

void playTestMatch(const Series& series) {
    std::size_t plies = 0;
    const Tally tally =
        playSeries(series, [&](const SeriesGame& game) { plies += game.match.tree.mainLine().size(); }).front();
    std::cout << std::fixed << std::setprecision(1) << tally.wins << " wins, " << tally.draws << " draws, "
              << tally.losses << " losses, score " << 100 * tally.score() << "% (95% interval "
              << 100 * tally.interval().first << " to " << 100 * tally.interval().second << "), "
              << plies / series.games << " moves a game\n";
}

} // namespace zhanqi::siguo
