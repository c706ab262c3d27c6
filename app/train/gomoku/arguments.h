#pragma once

#include "core/gomoku/network/network.h"

#include <map>
#include <memory>
#include <stdexcept>

namespace zhanqi::gomoku::train {

struct WrongUsage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The `--name value` pairs that follow a command. Every method throws WrongUsage.
class Arguments {
public:
    Arguments(std::span<const std::string> words, const std::vector<std::string>& known);

    std::string text(const std::string& name, const std::optional<std::string>& usual = {}) const;
    /// At least 1.
    int number(const std::string& name, int usual) const;
    /// Empty, of the rules and the size that the options name.
    Grid grid() const;
    /// From the file that the option names, or else the built-in one. Throws std::exception for a bad file.
    std::shared_ptr<const Network> network(const std::string& name) const;

private:
    std::map<std::string, std::string> values_;
};

/// Throws WrongUsage.
int wholeNumber(std::string_view text);

} // namespace zhanqi::gomoku::train
