#include "app/cli/game_flags.h"

#include "core/registry.h"
#include "views/text/reason_text.h"

namespace zhanqi::cli {
namespace {

/// The first of each name.
std::vector<Option> flaggedOptions() {
    std::vector<Option> options;
    for (const Game* game : allGames()) {
        for (const Option& option : game->info().options) {
            if (option.hasFlag() && std::ranges::count(options, option.name, &Option::name) == 0) {
                options.push_back(option);
            }
        }
    }
    return options;
}

QString placeholder(const Option& option) {
    if (!option.takesWord()) {
        return "N";
    }
    if (option.choices.size() == 2) {
        return QString::fromStdString(option.choices[0] + '|' + option.choices[1]);
    }
    return QString::fromStdString(option.name).left(1).toUpper();
}

} // namespace

QStringList gameFlags() {
    QStringList flags;
    for (const Option& option : flaggedOptions()) {
        flags += QString::fromStdString(option.name);
    }
    return flags;
}

QString gameFlagsSynopsis() {
    QStringList parts;
    for (const Option& option : flaggedOptions()) {
        if (option.name != kRules) {
            parts += QString("[--%1 %2]").arg(QString::fromStdString(option.name), placeholder(option));
        }
    }
    return parts.join(' ');
}

Options chosenOptions(const Arguments& arguments, const Game& game, int sides) {
    const GameInfo& info = game.info();
    Options chosen;
    if (const auto seating = std::ranges::find(info.seatings, sides, &Seating::sides); seating != info.seatings.end()) {
        chosen.set(kSeats, static_cast<int>(seating->seats.size()));
    }
    for (const QString& flag : gameFlags()) {
        const Option* option = info.option(flag.toStdString());
        if (option != nullptr && option->type == Option::Type::Limit) {
            const auto [least, most] = option->range;
            chosen.set(option->name, static_cast<int>(arguments.number(flag, least, most).value_or(0)));
        } else if (arguments.has(flag)) {
            chosen.set(flag.toStdString(),
                       arguments.choice(flag, option != nullptr ? option->choices : std::vector<std::string>()));
        }
    }
    chosen = info.completed(chosen);
    if (const std::optional<Reason> conflict = game.conflict(chosen)) {
        throw Failure{WrongUsage, reasonText(*conflict)};
    }
    return chosen;
}

const Game* chosenGame(const Arguments& arguments) {
    std::vector<std::string> ids;
    for (const Game* game : allGames()) {
        ids.push_back(game->info().id);
    }
    return arguments.has("game") ? findGame(arguments.choice("game", ids)) : nullptr;
}

} // namespace zhanqi::cli
