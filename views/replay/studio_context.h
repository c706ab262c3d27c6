#pragma once

#include "core/library/library.h"
#include "views/panels/message_box.h"
#include "views/replay/replay_board.h"

namespace zhanqi {

/// The ways out of a page that a game's own tools may take. Each asks about unsaved work first.
class Navigation {
public:
    virtual ~Navigation() = default;

    /// Takes a MatchSummary::path. False if the studio is not showing it afterwards.
    virtual bool openLibraryGame(const QString& path) = 0;
    virtual void showLibraryGames(const std::vector<qint64>& ids, const Text& description) = 0;
    /// Returns the studio's page, or null.
    virtual QWidget* analyse(const Game& game, const Start& start) = 0;
};

/// What a game's own panels and commands get of the studio. All of it outlives them.
struct StudioContext {
    ReplayLine& line;
    ReplayBoard& board;
    MessageBox& message;
    Library library;
    Navigation& navigation;
};

/// What a game's own commands get of the library's page.
struct LibraryContext {
    /// Of the game's matches that are listed: the rules chosen, or else the first that any has, or else none.
    std::string rules;
    /// Those chosen that have any. Empty for all.
    QStringList collections;
    Navigation& navigation;
};

} // namespace zhanqi
