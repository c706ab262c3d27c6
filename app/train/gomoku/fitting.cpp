#include "app/train/gomoku/commands.h"
#include "app/train/gomoku/network_trainer.h"

#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace zhanqi::gomoku::train {
namespace {

constexpr int kBatchSize = 512;
/// The learning rate falls in a straight line. The first is in millionths.
constexpr int kUsualFirstRate = 7000;
constexpr float kLastRate = 1e-4F;
/// One game in so many is kept back, to show how well the network does on games that it has not seen.
constexpr std::size_t kHeldOutEvery = 50;
constexpr int kReports = 5;

struct ExampleIndex {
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

void fit(const Arguments& arguments) {
    const std::string out = arguments.text("out");
    const int steps = arguments.number("steps", 10'000);
    const float firstRate = 1e-6F * static_cast<float>(arguments.number("rate", kUsualFirstRate));
    const auto base = arguments.text("from", "").empty() ? nullptr : networkIn(arguments, "from");
    const std::vector<PlayedGame> games = readGames(arguments.text("folder"));
    std::vector<ExampleIndex> training;
    std::vector<ExampleIndex> heldOut;
    for (std::size_t number = 0; number < games.size(); ++number) {
        for (int ply = 0; ply < std::ssize(games[number].plies); ++ply) {
            if (games[number].plies[ply].target) {
                (number % kHeldOutEvery == 0 ? heldOut : training).push_back({&games[number], ply});
            }
        }
    }
    if (training.empty()) {
        throw std::runtime_error("too few games in " + arguments.text("folder"));
    }
    std::cout << games.size() << " games, " << training.size() + heldOut.size() << " positions\n";

    Random random(arguments.number("seed", 1));
    NetworkTrainer trainer(Random(random.next()), base.get());
    Losses losses;
    for (int step = 1; step <= steps; ++step) {
        for (int sample = 0; sample < kBatchSize; ++sample) {
            // Later games come from better play, so of two positions the later is taken.
            const ExampleIndex place = training[std::max(random.below(training.size()), random.below(training.size()))];
            trainer.accumulate(*place.game, place.ply, losses);
        }
        trainer.step(std::lerp(firstRate, kLastRate, static_cast<float>(step) / static_cast<float>(steps)));
        if ((steps - step) % (steps / kReports + 1) == 0) {
            Losses unseen;
            std::ranges::for_each(heldOut,
                                  [&](ExampleIndex place) { trainer.forward(*place.game, place.ply, unseen); });
            std::cout << "step " << step << ": " << losses << "; held out: " << unseen << '\n' << std::flush;
            losses = {};
        }
    }

    zhanqi::training::writeFile(out, trainer.networkBytes());
}

} // namespace zhanqi::gomoku::train
