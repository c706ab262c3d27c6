#include "core/storage/game_choices.h"

#include <QFileInfo>

namespace zhanqi {

Participant participantFor(const Game& game, const QString& choice) {
    if (const Character* character = findCharacter(game, choice)) {
        return participantFor(*character);
    }
    if (choice == kPersonChoice || choice.toInt() > 0) {
        return {.person = choice == kPersonChoice, .level = choice.toInt()};
    }
    return {.name = QFileInfo(choice).fileName(), .engine = true, .program = choice};
}

GameChoices withOpponent(GameChoices choices, const Character& character) {
    choices.character = QString::fromStdString(character.id);
    choices.level = character.level.level;
    choices.stakes = Stakes::Casual;
    // The last seat may not be in use.
    const qsizetype person = choices.players.indexOf(kPersonChoice) == 1 ? 1 : 0;
    for (qsizetype seat = 0; seat < choices.players.size(); ++seat) {
        choices.players[seat] = seat == person ? QString(kPersonChoice) : choices.character;
    }
    return choices;
}

SearchLimits limitsFor(const EngineSettings& engine, SearchLimits limits) {
    if (const std::chrono::milliseconds most(engine.milliseconds); engine.milliseconds > 0) {
        limits.time = std::min(limits.time.value_or(most), most);
    }
    limits.threads = engine.threads;
    limits.memory = engine.megabytes > 0 ? std::optional(std::int64_t{engine.megabytes} << 20) : std::nullopt;
    return limits;
}

QStringList choosableColours() {
    return {"red", "green", "blue", "yellow"};
}

QStringList assignColours(const std::vector<Participant>& players) {
    const QStringList known = choosableColours() << "purple"
                                                 << "black"
                                                 << "white";
    QStringList names;
    for (const Participant& player : players) {
        names += known.contains(player.colour) && !names.contains(player.colour) ? player.colour : QString();
    }
    for (const char* spare : {"red", "blue", "yellow", "green"}) {
        if (!names.contains(spare) && names.contains(QString())) {
            names[names.indexOf(QString())] = spare;
        }
    }
    return names;
}

Options fitOptions(const Game& game, Options chosen, const std::optional<Start>& position, const OptionVisitor& visit) {
    Options inForce = position ? position->options : Options();
    for (const Option& option : game.info().options) {
        if (!option.offers(chosen[option.name])) {
            chosen.set(option.name, option.defaultChoice);
        }
        if (option.name == kRules) {
            inForce.set(kRules, chosen.rules());
        }
        if (option.name == kRules || !option.isChosen() || (position && option.isInStart())) {
            continue;
        }
        std::vector<std::string> allowed = option.choices;
        std::erase_if(allowed, [&](const std::string& value) { return !game.allows(inForce, option.name, value); });
        const auto isAllowed = [&] { return std::ranges::count(allowed, chosen[option.name]) > 0; };
        if (option.type != Option::Type::Clock && !allowed.empty() && !isAllowed()) {
            chosen.set(option.name, allowed.front());
        }
        if (visit) {
            visit(option, inForce, allowed);
        }
        if (isAllowed()) {
            inForce.set(option.name, chosen[option.name]);
        }
    }
    return chosen;
}

GameChoices validChoices(const Game& game, GameChoices choices) {
    const GameInfo& info = game.info();
    const auto isLevel = [](int level) { return level >= kLowestLevel && level <= kHighestLevel; };
    choices.options = fitOptions(game, choices.options);
    choices.level = isLevel(choices.level) ? choices.level : kDefaultLevel;
    choices.partnerLevel = isLevel(choices.partnerLevel) ? choices.partnerLevel : 0;
    if (!choosableColours().contains(choices.colour)) {
        choices.colour = choosableColours().first();
    }
    for (QString* style : {&choices.style, &choices.partnerStyle}) {
        if (std::ranges::count(info.styles, style->toStdString()) == 0) {
            *style = info.styles.empty() ? QString() : QString::fromStdString(info.styles.front());
        }
    }
    for (QString* id : {&choices.character, &choices.partnerCharacter}) {
        *id = findCharacter(game, *id) != nullptr ? *id : QString();
    }
    choices.players.resize(info.mostPeople > 1 ? std::ssize(info.seats) : 0);
    for (Seat seat = 0; seat < choices.players.size(); ++seat) {
        QString& player = choices.players[seat];
        const bool isEngine = choices.engines.contains(player) && QFileInfo::exists(player);
        if (player != kPersonChoice && !isLevel(player.toInt()) && !isEngine &&
            findCharacter(game, player) == nullptr) {
            player = seat == 0 ? QString(kPersonChoice) : QString::number(kDefaultLevel);
        }
    }
    return choices;
}

std::optional<Reason> objectionToRules(const Game& game, Start position, const std::string& rules) {
    position.options.set(kRules, rules);
    try {
        game.begin(position);
        return std::nullopt;
    } catch (const Refusal& refusal) {
        return refusal.reason();
    }
}

} // namespace zhanqi
