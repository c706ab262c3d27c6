#pragma once

#include "views/style/appearance.h"
#include "views/text/tr.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

/// Standard widgets whose text follows the language. A role names a look in the theme's style sheet.
namespace zhanqi {

void bindText(QObject* target, const char* property, const Text& text);

/// Plain text, wrapped.
QLabel* makeLabel(const Text& text = {}, const char* role = nullptr);
/// Its shortcut works while `owner` is on screen.
QAction* makeAction(QWidget* owner, const Text& text, const QKeySequence& shortcut, const std::function<void()>& run);
/// It shows only while the action is visible.
QToolButton* makeButton(QAction* action, const char* role = nullptr);
/// Buttons of equal width.
QHBoxLayout* buttonRow(const QList<QAction*>& actions);
/// Lays out `board` to fill the page, and returns the layout of the panel beside it.
QVBoxLayout* besideBoard(QWidget* page, QWidget* board);

} // namespace zhanqi
