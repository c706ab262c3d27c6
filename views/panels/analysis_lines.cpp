#include "views/panels/analysis_lines.h"

#include "views/style/widgets.h"

#include <QMouseEvent>

namespace zhanqi {

AnalysisLines::AnalysisLines() {
    setObjectName("analysis");
    bindText(this, "accessibleName", Tr::later("Live analysis"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setSpacing(2);
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (hasFocus()) {
            point(row);
        }
    });
}

void AnalysisLines::setLines(const QStringList& lines) {
    while (count() > lines.size()) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row < lines.size(); ++row) {
        (row < count() ? item(row) : new QListWidgetItem(this))->setText(lines[row]);
    }
    scheduleDelayedItemsLayout();
}

bool AnalysisLines::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        point(indexAt(static_cast<QMouseEvent*>(event)->pos()).row());
    } else if (event->type() == QEvent::Leave) {
        point(-1);
    }
    return QListWidget::viewportEvent(event);
}

void AnalysisLines::focusOutEvent(QFocusEvent* event) {
    point(-1);
    QListWidget::focusOutEvent(event);
}

void AnalysisLines::point(int row) {
    if (std::exchange(pointed_, row) != row) {
        emit pointed();
    }
}

} // namespace zhanqi
