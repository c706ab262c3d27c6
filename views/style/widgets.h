#pragma once

#include "views/style/appearance.h"
#include "views/text/tr.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>
#include <QUndoStack>

/// Standard widgets whose text follows the language. A role names a look in the theme's style sheet.
namespace zhanqi {

void bindText(QObject* target, const char* property, const Text& text);

/// With the name by which tests and the style sheet know it.
template <class Widget> Widget* withName(const char* name, Widget* widget) {
    widget->setObjectName(name);
    return widget;
}

/// One item of a box layout. Without a widget or a layout it is stretchable space.
struct Cell {
    Cell() = default;
    Cell(QWidget* shown, int share = 0) : widget(shown), stretch(share) {}
    Cell(QLayout* nested, int share = 0) : layout(nested), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

QBoxLayout* addCells(QBoxLayout* box, std::initializer_list<Cell> cells);
/// Without a spacing they take that of the layout around them.
QBoxLayout* vbox(std::initializer_list<Cell> cells, int spacing = -1);
QBoxLayout* hbox(std::initializer_list<Cell> cells, int spacing = -1);
QBoxLayout* setLayoutOf(QWidget* owner, QBoxLayout* box, const QMargins& margins = {});

void setRole(QWidget& widget, const char* role);

/// Plain text, wrapped.
QLabel* makeLabel(const Text& text = {}, const char* role = nullptr);
/// One line of plain text, cut short where there is no room for it.
QLabel* makeLine(const char* role);
/// The label is hidden while it has no text.
void showText(QLabel* label, const QString& text);
void addChoice(QComboBox* box, const Text& text, const QVariant& data = {});
/// There Ctrl means Command, and the system has Command-H and Command-M. Those two move to the Control key.
QKeySequence onMacOs(const QKeySequence& keys);
/// Its shortcut works while `owner` is on screen. `run` may be empty.
QAction* makeAction(QWidget* owner, const Text& text, const QKeySequence& keys, const std::function<void()>& run);
/// The same, for one that is checked and unchecked.
QAction* makeToggle(QWidget* owner, const Text& text, const QKeySequence& keys, const std::function<void()>& run = {});
/// It shows only while the action is visible.
QToolButton* makeButton(QAction* action, const char* role = nullptr);
/// Undo and redo, for an empty stack.
QList<QAction*> makeUndoActions(QWidget* owner, QUndoStack& history);
/// A submenu with these actions, as an entry for another menu.
QAction* makeSubmenu(QWidget* owner, const Text& title, const QList<QAction*>& actions);
/// The button that opens a menu of what is used now and then. A null action stands for a separator.
QToolButton* makeMoreButton(const QList<QAction*>& actions);
/// The button that shows and hides `content`, which starts hidden.
QToolButton* makeFold(const Text& title, QWidget* content);
/// For a page with nothing on it yet: what it is for, and the ways to begin. The first stands out.
QWidget* makeInvitation(const Text& title, const Text& text, const QList<QAction*>& actions);
enum class Widths { Equal, ByText };
QBoxLayout* buttonRow(const QList<QAction*>& actions, Widths widths = Widths::Equal);
/// Makes the actions exclusive, and shows the checked one underlined.
QBoxLayout* tabRow(const QList<QAction*>& actions);
/// For words that depend on more than the language.
void setWords(QAction* action, const QString& words);
/// One of resources/art/icons, in the theme's colour.
void bindIcon(QAction* action, const QString& name);
/// A fixed width that grows with the text.
void setScaledWidth(QWidget* widget, int width);
/// It fills the area, which scrolls only if it is too small for it.
QScrollArea* scrolling(QWidget* content);

} // namespace zhanqi
