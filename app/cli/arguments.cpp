#include "app/cli/arguments.h"

#include "core/game/seeds.h"
#include "views/text/tr.h"

namespace zhanqi::cli {

Arguments::Arguments(const QStringList& words, const QStringList& optionNames) {
    const QStringList switches{"json", "summary", "mine", "favourites"};
    for (const QString& name : optionNames) {
        parser_.addOption({name, {}, switches.contains(name) ? QString() : name});
    }
    if (!parser_.parse(words)) {
        throw Failure{WrongUsage, parser_.errorText()};
    }
}

void Arguments::require(const QString& option) const {
    if (!has(option)) {
        throw Failure{WrongUsage, Tr::tr("--%1 is required.").arg(option)};
    }
}

std::optional<qint64> Arguments::number(const QString& option, qint64 lowest, qint64 highest) const {
    if (!has(option)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const qint64 value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < lowest || value > highest) {
        throw Failure{WrongUsage, Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                                      .arg(option, QString::number(lowest), QString::number(highest), text(option))};
    }
    return value;
}

std::string Arguments::choice(const QString& option, const std::vector<std::string>& choices) const {
    if (choices.empty() && has(option)) {
        throw Failure{WrongUsage, Tr::tr("This game has no --%1.").arg(option)};
    }
    QStringList names;
    for (const std::string& name : choices) {
        names += QString::fromStdString(name);
        if (!has(option) || names.last() == text(option).trimmed().toLower()) {
            return name;
        }
    }
    if (choices.empty()) {
        return {};
    }
    throw Failure{WrongUsage, Tr::tr("--%1 takes one of %2, not “%3”.").arg(option, names.join(", "), text(option))};
}

SearchLimits Arguments::searchLimits() const {
    constexpr qint64 kDayInMilliseconds = 86'400'000;
    constexpr qint64 kMostThreads = 256;
    constexpr qint64 kLargest = std::numeric_limits<qint64>::max();
    if (has("time") && has("nodes")) {
        throw Failure{WrongUsage, Tr::tr("Give --%1 or --%2, not both.").arg("time", "nodes")};
    }
    SearchLimits limits;
    if (const auto time = number("time", 0, kDayInMilliseconds)) {
        limits.time = std::chrono::milliseconds(*time);
    }
    limits.nodes = number("nodes", 1, kLargest);
    limits.threads = static_cast<int>(number("threads", 1, kMostThreads).value_or(1));
    limits.seed = number("seed", 0, kLargest).value_or(freshSeed());
    return limits;
}

} // namespace zhanqi::cli
