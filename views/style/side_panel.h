#pragma once

#include <QBoxLayout>
#include <QGraphicsView>

namespace zhanqi {

/// Lays out `board` to fill the page, and returns the layout of the panel beside it. The panel can be dragged wider or
/// narrower, up to half of the page. Until it is, it takes some of any room that the board has no use for. It scrolls
/// if it must.
QBoxLayout* besideBoard(QWidget* page, QGraphicsView* board);

} // namespace zhanqi
