#include "app/train/gomoku/commands.h"
#include "app/train/gomoku/learner.h"

#include <filesystem>
#include <fstream>
#include <iostream>

namespace zhanqi::gomoku::train {
namespace {

constexpr int kBatchSize = 512;
constexpr float kFirstRate = 7e-3F;
constexpr float kLastRate = 1e-4F;
/// One game in so many is kept back, to show how well the network does on games that it has not seen.
constexpr std::size_t kHeldOutEvery = 50;
constexpr int kReports = 5;

struct Place {
    const PlayedGame* game;
    int ply;
};

/// In the order of the files' names.
std::vector<PlayedGame> readGames(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths(std::filesystem::directory_iterator(folder), {});
    std::erase_if(paths, [](const auto& path) { return path.extension() != ".games"; });
    std::ranges::sort(paths);
    std::vector<PlayedGame> games;
    for (const auto& path : paths) {
        std::ifstream file(path, std::ios::binary);
        while (auto game = readGame(file)) {
            games.push_back(std::move(*game));
        }
    }
    return games;
}

std::ostream& operator<<(std::ostream& out, const Losses& losses) {
    return out << "value " << losses.value() << ", moves " << losses.move();
}

} // namespace

int fit(const Options& options) {
    const std::string out = options.text("out");
    const int steps = options.number("steps", 10'000);
    const std::vector<PlayedGame> games = readGames(options.text("folder"));
    std::vector<Place> studied;
    std::vector<Place> heldOut;
    for (std::size_t number = 0; number < games.size(); ++number) {
        for (int ply = 0; ply < std::ssize(games[number].lessons); ++ply) {
            if (games[number].lessons[ply].target) {
                (number % kHeldOutEvery == 0 ? heldOut : studied).push_back({&games[number], ply});
            }
        }
    }
    if (studied.empty()) {
        throw std::runtime_error("too few games in " + options.text("folder"));
    }
    std::cout << games.size() << " games, " << studied.size() + heldOut.size() << " positions\n";

    Random random(options.number("seed", 1));
    Learner learner(Random(random.next()));
    Losses losses;
    for (int step = 1; step <= steps; ++step) {
        for (int sample = 0; sample < kBatchSize; ++sample) {
            // Later games come from better play, so of two positions the later is taken.
            const Place place = studied[std::max(random.below(studied.size()), random.below(studied.size()))];
            learner.study(*place.game, place.ply, losses);
        }
        learner.step(std::lerp(kFirstRate, kLastRate, static_cast<float>(step) / static_cast<float>(steps)));
        if ((steps - step) % (steps / kReports + 1) == 0) {
            Losses unseen;
            std::ranges::for_each(heldOut, [&](Place place) { learner.test(*place.game, place.ply, unseen); });
            std::cout << "step " << step << ": " << losses << "; held out: " << unseen << '\n' << std::flush;
            losses = {};
        }
    }

    const std::vector<unsigned char> bytes = learner.networkBytes();
    std::ofstream file(out, std::ios::binary);
    if (!file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush()) {
        throw std::runtime_error("cannot write " + out);
    }
    return 0;
}

} // namespace zhanqi::gomoku::train
