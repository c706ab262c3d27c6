#pragma once

#include "app/navigator.h"
#include "app/replay/replay_page.h"

namespace zhanqi {

/// The ways by which a file or pasted text reaches the page that shows it. Those that return the studio's page return
/// null if it is not showing the match afterwards.

/// One file is opened. Several, or a folder, are imported into the libraries.
void openPaths(Navigator& navigator, QStringList paths);
/// With `askHow`, the user chooses how a foreign file is read.
ReplayPage* openFile(Navigator& navigator, const QString& path, const ReadOptions& options = {}, bool askHow = false);
/// Takes a MatchSummary::path.
ReplayPage* openFromLibrary(Navigator& navigator, const QString& path);
void pasteMoves(Navigator& navigator, const Game& game, const TextNotation& notation);

} // namespace zhanqi
