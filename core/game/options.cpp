#include "core/game/options.h"

#include <algorithm>
#include <charconv>

namespace zhanqi {
namespace {

int numberIn(const std::string& text) {
    int value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

} // namespace

Option Option::words(std::string name, std::vector<std::string> choices, AnyEnum unknown) {
    std::string first = choices.front();
    return {std::move(name), Type::Word, std::move(choices), std::move(first), unknown};
}

Option Option::numbers(std::string name, Type type, const std::vector<int>& choices, int defaultChoice,
                       AnyEnum unknown) {
    Option option{std::move(name), type, {}, std::to_string(defaultChoice), unknown};
    for (const int choice : choices) {
        option.choices.push_back(std::to_string(choice));
    }
    return option;
}

Option Option::limit(std::string name, std::pair<int, int> range, AnyEnum unknown) {
    return {std::move(name), Type::Limit, {"0"}, "0", unknown, range};
}

Option Option::ruling(std::string name, std::vector<std::string> choices, AnyEnum unknown,
                      Options (*expand)(const Options&)) {
    Option option = words(std::move(name), std::move(choices), unknown);
    option.type = Type::Ruling;
    option.expand = expand;
    return option;
}

Option Option::presets(std::string name, std::vector<std::string> choices, Options (*expand)(const Options&)) {
    Option option = words(std::move(name), std::move(choices), {});
    option.type = Type::Preset;
    option.expand = expand;
    return option;
}

bool Option::offers(const std::string& value) const {
    if (const int number = numberIn(value); type == Type::Limit && number >= range.first && number <= range.second) {
        return value == std::to_string(number);
    }
    return std::ranges::count(choices, value) > 0;
}

std::string Options::operator[](std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::string() : found->second;
}

int Options::number(std::string_view name) const {
    return numberIn((*this)[name]);
}

Options Options::with(const std::string& name, std::string value) const {
    Options changed = *this;
    changed.set(name, std::move(value));
    return changed;
}

} // namespace zhanqi
