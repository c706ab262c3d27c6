#pragma once

#include "views/play/play_context.h"

namespace zhanqi::siguo {

/// A button for each thing that the person can ask of a computer partner, and what the partner says. Hidden when there
/// is nobody to ask.
QWidget* makePartnerBar(const PlayContext& context);

} // namespace zhanqi::siguo
