#pragma once

#include "core/session/replay_line.h"
#include "views/panels/message_box.h"

/// The studio's ways to turn what it shows into practice. Each asks what it needs to, and says what came of it.
namespace zhanqi {

class Navigator;

/// Of the position where the line stands. Requires a game that is not over there.
void makeProblem(Navigator& navigator, MatchDocument& document, const ReplayLine& line, MessageBox& message);
/// Keeps the tree from there on as a repertoire, and starts on it.
void drillTree(Navigator& navigator, MatchDocument& document, const ReplayLine& line, MessageBox& message);

} // namespace zhanqi
