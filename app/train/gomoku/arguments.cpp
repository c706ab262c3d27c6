#include "app/train/gomoku/arguments.h"

#include <QCommandLineParser>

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
    QCommandLineParser parser;
    for (const std::string& name : known) {
        parser.addOption({QString::fromStdString(name), {}, "X"});
    }
    QStringList line{"zhanqi-train-gomoku"};
    for (const std::string& word : words) {
        line += QString::fromLocal8Bit(word.c_str());
    }
    if (!parser.parse(line)) {
        throw WrongUsage(parser.errorText().toStdString());
    }
    if (const QStringList stray = parser.positionalArguments(); !stray.isEmpty()) {
        throw WrongUsage("unknown option " + stray.front().toStdString());
    }
    for (const QString& name : parser.optionNames()) {
        values_[name.toStdString()] = parser.value(name).toLocal8Bit().toStdString();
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

Grid Arguments::grid() const {
    const std::string name = text("rules", "freestyle");
    if (name != "freestyle" && rulesNamed(name) == Rules::Freestyle) {
        throw WrongUsage("unknown rules " + name);
    }
    const int size = number("size", kRenjuSize);
    if (size < kSmallestSize || size > kLargestSize) {
        throw WrongUsage("no board has that size");
    }
    return {rulesNamed(name), size};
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
