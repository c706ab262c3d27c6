#pragma once

#include <QAction>

namespace zhanqi {

class Navigator;

/// "New record…", for each game whose records need no set-up. It asks for the head of the score sheet, and opens the
/// studio for the moves.
QList<QAction*> makeNewRecordActions(QWidget* owner, Navigator& navigator);

} // namespace zhanqi
