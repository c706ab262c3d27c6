#pragma once

#include "views/style/appearance.h"
#include "views/text/tr.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>
#include <QUndoStack>

/// Standard widgets whose text follows the language. A role names a look in the theme's style sheet.
namespace zhanqi {

void bindText(QObject* target, const char* property, const Text& text);

/// Plain text, wrapped.
QLabel* makeLabel(const Text& text = {}, const char* role = nullptr);
/// One line of plain text, cut short where there is no room for it.
QLabel* makeLine(const char* role);
/// There Ctrl means Command, and the system has Command-H and Command-M. Those two move to the Control key.
QKeySequence onMacOs(const QKeySequence& keys);
/// Its shortcut works while `owner` is on screen. `run` may be empty.
QAction* makeAction(QWidget* owner, const Text& text, const QKeySequence& keys, const std::function<void()>& run);
/// It shows only while the action is visible.
QToolButton* makeButton(QAction* action, const char* role = nullptr);
/// Undo and redo, for an empty stack.
QList<QAction*> makeUndoActions(QWidget* owner, QUndoStack& history);
/// A submenu with these actions, as an entry for another menu.
QAction* makeSubmenu(QWidget* owner, const Text& title, const QList<QAction*>& actions);
enum class Widths { Equal, ByText };
QHBoxLayout* buttonRow(const QList<QAction*>& actions, Widths widths = Widths::Equal);
/// Makes the actions exclusive, and shows the checked one underlined.
QHBoxLayout* tabRow(const QList<QAction*>& actions);
/// One of resources/art/icons, in the theme's colour.
void bindIcon(QAction* action, const QString& name);
/// A fixed width that grows with the text.
void setScaledWidth(QWidget* widget, int width);
/// It fills the area, which scrolls only if it is too small for it.
QScrollArea* scrolling(QWidget* content);

} // namespace zhanqi
