#pragma once

#include "core/game/analysis.h"
#include "core/storage/board_options.h"
#include "views/text/tr.h"

#include <QKeySequence>
#include <span>

class QAction;
class QWidget;

namespace zhanqi {

class Game;
class Narrator;
class PuzzleText;
class StatusText;
struct Drawing;
struct LibraryContext;
struct PlayContext;
struct PlayedSeat;
struct PrintedPosition;
struct StudioContext;

/// How a move is made with the mouse.
enum class Gesture { Carry, Place };

/// One way in which a game's board and pieces can look.
struct BoardStyle {
    /// What the settings keep.
    std::string id;
    Text name;
};

struct BoardSwitch {
    Text name;
    Switch option;
};

/// For one of GameInfo::styles: its name alone, and with a few words on it.
struct StyleWords {
    Text name;
    Text description;
};

/// For one of GameInfo::goals: the words on its command, and what an analysis has come to.
struct GoalWords {
    Text name;
    QString (*finding)(const Analysis&);
};

/// For a format that the game writes: a file of one game, and of several.
struct FileTypeWords {
    Text one;
    Text several;
};

/// An entry in a page's menu.
template <class Context> struct Command {
    Text name;
    QKeySequence keys;
    void (*run)(const Context&);
};

/// It is on show while the action is checked.
struct StudioPanel {
    QWidget* widget;
    QAction* toggle;
};

/// What a game declares to the window.
struct LookInfo {
    const Game& game;
    const Narrator& narrator;
    const StatusText& status;
    /// Null for a game that has no puzzles.
    const PuzzleText* puzzleText = nullptr;

    Text title;
    /// Where there is room: with any other name that players know the game by.
    Text fullTitle = title;
    Text tagline;
    /// These two are by seat. An emblem is the artwork that tells a seat from the others without colour.
    std::vector<Text> seatNames;
    QStringList emblems;
    Gesture gesture = Gesture::Carry;
    /// Its picture on the home page: every seat's set-up, where drawing them would slow start-up, and some moves.
    std::string sampleSetUp;
    std::vector<std::string> sampleMoves;

    // What it contributes. Most games leave most of these empty.

    /// The default first.
    std::vector<BoardStyle> boardStyles;
    std::vector<BoardSwitch> switches;
    std::map<std::string, StyleWords> styles;
    std::map<std::string, GoalWords> goals;
    /// By extension.
    std::map<QString, FileTypeWords> fileTypes;
    /// Each makes a widget for one running game, and puts it in the panel.
    std::vector<QWidget* (*)(const PlayContext&)> playPanels;
    std::vector<StudioPanel (*)(const StudioContext&)> studioPanels;
    std::vector<Command<StudioContext>> studioCommands;
    std::vector<Command<LibraryContext>> libraryCommands;
    /// In place of the board as it is on screen.
    Drawing (*printedDiagram)(const PrintedPosition&) = nullptr;
    /// A sentence for each habit of one player, over at least one game.
    QStringList (*habits)(std::span<const PlayedSeat> games) = nullptr;
};

} // namespace zhanqi
