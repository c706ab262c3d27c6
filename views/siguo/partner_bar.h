#pragma once

#include "views/play/play_context.h"

namespace zhanqi::siguo {

/// A button for each standing order to a computer partner, and what the partner says. It also offers the requests that
/// point at the board, and draws the partner's plan there. Hidden when there is nobody to ask.
QWidget* makePartnerBar(const PlayContext& context);

} // namespace zhanqi::siguo
