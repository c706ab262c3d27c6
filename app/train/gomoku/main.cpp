#include "app/train/gomoku/commands.h"

#include <iostream>

namespace {

using namespace zhanqi::gomoku::train;

struct Command {
    std::string name;
    int (*run)(const Arguments&);
    std::vector<std::string> options;
};

const std::vector<Command> kCommands{
    {"selfplay", selfPlay, {"out", "network", "games", "nodes", "threads", "seed"}},
    {"fit", fit, {"folder", "out", "from", "steps", "rate", "seed"}},
    {"duel", duel, {"set", "network", "rival-network", "rules", "size", "pairs", "nodes", "seed"}},
    {"tune", tune, {"set", "network", "rules", "size", "pairs", "nodes", "seed"}},
    {"puzzles", puzzles, {"file", "time", "defence-nodes"}},
    {"book", buildBook, {"out", "nodes", "threads"}},
    {"openings", tryOpenings, {"opening", "rival", "games", "nodes", "threads", "seed"}},
};

void printUsage() {
    for (const Command& command : kCommands) {
        std::cerr << "  zhanqi-train-gomoku " << command.name;
        for (const std::string& option : command.options) {
            std::cerr << " --" << option << " X";
        }
        std::cerr << '\n';
    }
}

} // namespace

int main(int count, char** arguments) {
    const std::vector<std::string> words(arguments + 1, arguments + count);
    try {
        const auto command = std::ranges::find(kCommands, words.empty() ? "" : words.front(), &Command::name);
        if (command == kCommands.end()) {
            throw WrongUsage("name a command");
        }
        return command->run(Arguments(std::span(words).subspan(1), command->options));
    } catch (const WrongUsage& wrong) {
        std::cerr << wrong.what() << '\n';
        printUsage();
        return 2;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
