#include "app/train/gomoku/game_file.h"

#include <cmath>
#include <istream>
#include <ostream>

namespace zhanqi::gomoku::train {
namespace {

constexpr int kTargetScale = 10'000;
constexpr int kPoints = kRenjuSize * kRenjuSize;

void write(std::ostream& file, int number) {
    file.put(static_cast<char>(number)).put(static_cast<char>(number >> 8));
}

int read(std::istream& file, int least, int greatest) {
    const int low = file.get();
    const auto number = static_cast<std::int16_t>(low + 256 * file.get());
    if (!file || number < least || number > greatest) {
        throw std::runtime_error("a file of games is damaged");
    }
    return number;
}

int indexOf(Point point) {
    return point == kNoPoint ? -1 : yOf(point) * kRenjuSize + xOf(point);
}

Point pointOf(int index) {
    return index < 0 ? kNoPoint : pointAt(index % kRenjuSize, index / kRenjuSize);
}

} // namespace

void writeGame(std::ostream& file, const PlayedGame& game) {
    write(file, static_cast<int>(game.rules));
    write(file, static_cast<int>(game.plies.size()));
    for (const TrainingPly& example : game.plies) {
        write(file, indexOf(example.played));
        write(file, indexOf(example.best));
        write(file, example.target ? static_cast<int>(std::lround(*example.target * kTargetScale)) : -1);
    }
}

std::optional<PlayedGame> readGame(std::istream& file) {
    if (file.peek() == std::istream::traits_type::eof()) {
        return std::nullopt;
    }
    PlayedGame game{static_cast<Rules>(read(file, 0, static_cast<int>(Rules::Renju)))};
    game.plies.resize(read(file, 0, kPoints));
    for (int ply = 0; TrainingPly & example : game.plies) {
        example.played = pointOf(read(file, 0, kPoints - 1));
        example.best = pointOf(read(file, -1, kPoints - 1));
        if (const int target = read(file, -1, ply++ < 2 ? -1 : kTargetScale); target >= 0) {
            example.target = static_cast<float>(target) / kTargetScale;
        }
    }
    return game;
}

} // namespace zhanqi::gomoku::train
