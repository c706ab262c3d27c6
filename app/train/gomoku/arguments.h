#pragma once

#include "app/train/shared/command_line.h"
#include "core/gomoku/network/network.h"

#include <memory>

namespace zhanqi::gomoku::train {

using training::Arguments;
using training::WrongUsage;

/// Empty, of the rules and the size that the options name. Throws WrongUsage.
Grid gridIn(const Arguments& arguments);
/// From the file that the option names, or else the built-in one. Throws std::exception for a bad file.
std::shared_ptr<const Network> networkIn(const Arguments& arguments, const std::string& name);

} // namespace zhanqi::gomoku::train
