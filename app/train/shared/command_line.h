#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// The command line of every training program.
namespace zhanqi::training {

struct WrongUsage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A command's operands and options, by their names in its syntax. What is missing or out of range throws WrongUsage.
struct Arguments {
    std::map<std::string, std::string> values;

    bool has(const std::string& name) const { return values.contains(name); }
    std::string text(const std::string& name, const std::optional<std::string>& usual = {}) const;
    int number(const std::string& name, std::optional<int> usual = {}, int least = 1) const;
};

struct Command {
    /// Its word, if the program has several, and then its operands in capitals. The last may be in brackets.
    std::string syntax;
    std::vector<std::string> options;
    std::string help;
    std::function<void(const Arguments&)> run;
};

/// These two are for the files that a command names, and throw an exception that names the file. Writing is atomic.
std::vector<unsigned char> readFile(const std::string& path);
void writeFile(const std::string& path, const std::vector<unsigned char>& bytes);
/// Throws WrongUsage.
int wholeNumber(const std::string& text);
/// Runs the command that the words name. Returns 2 after wrong usage, and 1 if it throws anything else.
int runCommandLine(int argc, char** argv, const std::vector<Command>& commands);

} // namespace zhanqi::training
