#include "app/train/gomoku/arguments.h"

#include <charconv>
#include <fstream>

namespace zhanqi::gomoku::train {

int wholeNumber(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) {
        throw WrongUsage("not a whole number: " + std::string(text));
    }
    return number;
}

Arguments::Arguments(std::span<const std::string> words, const std::vector<std::string>& known) {
    for (std::size_t at = 0; at < words.size(); at += 2) {
        if (!words[at].starts_with("--") || std::ranges::count(known, words[at].substr(2)) == 0) {
            throw WrongUsage("unknown option " + words[at]);
        }
        if (at + 1 == words.size()) {
            throw WrongUsage(words[at] + " needs a value");
        }
        values_[words[at].substr(2)] = words[at + 1];
    }
}

std::string Arguments::text(const std::string& name, const std::optional<std::string>& usual) const {
    if (!values_.contains(name) && !usual) {
        throw WrongUsage("--" + name + " is missing");
    }
    return values_.contains(name) ? values_.at(name) : *usual;
}

int Arguments::number(const std::string& name, int usual) const {
    const int value = wholeNumber(text(name, std::to_string(usual)));
    if (value < 1) {
        throw WrongUsage("--" + name + " must be at least 1");
    }
    return value;
}

Rules Arguments::rules() const {
    const std::string name = text("rules", "freestyle");
    if (name != "freestyle" && rulesNamed(name) == Rules::Freestyle) {
        throw WrongUsage("unknown rules " + name);
    }
    return rulesNamed(name);
}

std::shared_ptr<const Network> Arguments::network(const std::string& name) const {
    if (!values_.contains(name)) {
        return std::make_shared<Network>(Network::builtIn());
    }
    std::ifstream file(text(name), std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + text(name));
    }
    struct Loaded {
        explicit Loaded(std::istream& from) : bytes(std::istreambuf_iterator(from), {}), network(bytes) {}

        std::vector<unsigned char> bytes;
        Network network;
    };
    const auto loaded = std::make_shared<Loaded>(file);
    return {loaded, &loaded->network};
}

} // namespace zhanqi::gomoku::train
