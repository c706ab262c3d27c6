#include "app/train/gomoku/arguments.h"

namespace zhanqi::gomoku::train {

Grid gridIn(const Arguments& arguments) {
    const std::string name = arguments.text("rules", "freestyle");
    if (name != "freestyle" && rulesNamed(name) == Rules::Freestyle) {
        throw WrongUsage("unknown rules " + name);
    }
    const int size = arguments.number("size", kRenjuSize);
    if (size < kSmallestSize || size > kLargestSize) {
        throw WrongUsage("no board has that size");
    }
    return {rulesNamed(name), size};
}

std::shared_ptr<const Network> networkIn(const Arguments& arguments, const std::string& name) {
    if (!arguments.has(name)) {
        return std::make_shared<Network>(Network::builtIn());
    }
    struct Loaded {
        explicit Loaded(std::vector<unsigned char> read) : bytes(std::move(read)), network(bytes) {}

        std::vector<unsigned char> bytes;
        Network network;
    };
    const auto loaded = std::make_shared<Loaded>(training::readFile(arguments.text(name)));
    return {loaded, &loaded->network};
}

} // namespace zhanqi::gomoku::train
