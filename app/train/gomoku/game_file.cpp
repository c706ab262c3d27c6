#include "app/train/gomoku/game_file.h"

#include <cmath>
#include <istream>
#include <ostream>

namespace zhanqi::gomoku::train {
namespace {

constexpr int kTargetScale = 10'000;
constexpr int kSizeUnit = 256;
constexpr const char* kDamaged = "a file of games is damaged";

void write(std::ostream& file, int number) {
    file.put(static_cast<char>(number)).put(static_cast<char>(number >> 8));
}

int read(std::istream& file, int least, int greatest) {
    const int low = file.get();
    const auto number = static_cast<std::int16_t>(low + 256 * file.get());
    if (!file || number < least || number > greatest) {
        throw std::runtime_error(kDamaged);
    }
    return number;
}

int indexOf(Point point, int size) {
    return point == kNoPoint ? -1 : yOf(point) * size + xOf(point);
}

Point pointOf(int index, int size) {
    return index < 0 ? kNoPoint : pointAt(index % size, index / size);
}

} // namespace

void writeGame(std::ostream& file, const PlayedGame& game) {
    write(file, static_cast<int>(game.rules) + (game.size == kRenjuSize ? 0 : kSizeUnit * game.size));
    write(file, static_cast<int>(game.plies.size()));
    for (const TrainingPly& example : game.plies) {
        write(file, indexOf(example.played, game.size));
        write(file, indexOf(example.best, game.size));
        write(file, example.target ? static_cast<int>(std::lround(*example.target * kTargetScale)) : -1);
    }
}

std::optional<PlayedGame> readGame(std::istream& file) {
    if (file.peek() == std::istream::traits_type::eof()) {
        return std::nullopt;
    }
    const int board = read(file, 0, kSizeUnit * (kLargestSize + 1) - 1);
    PlayedGame game{static_cast<Rules>(board % kSizeUnit), board < kSizeUnit ? kRenjuSize : board / kSizeUnit};
    if (game.rules > Rules::Renju || game.size < kSmallestSize) {
        throw std::runtime_error(kDamaged);
    }
    const int points = game.size * game.size;
    game.plies.resize(read(file, 0, points));
    for (int ply = 0; TrainingPly & example : game.plies) {
        example.played = pointOf(read(file, 0, points - 1), game.size);
        example.best = pointOf(read(file, -1, points - 1), game.size);
        if (const int target = read(file, -1, ply++ < 2 ? -1 : kTargetScale); target >= 0) {
            example.target = static_cast<float>(target) / kTargetScale;
        }
    }
    return game;
}

} // namespace zhanqi::gomoku::train
