#pragma once

#include <QWidget>

namespace zhanqi {

/// One screen of the main window.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Asks about unsaved edits. False if the user would rather stay.
    virtual bool mayLeave() { return true; }
    /// The menu that the page adds to the window while it is shown; none if the title is empty.
    virtual QString menuTitle() const { return {}; }
    virtual QList<QAction*> menuActions() const { return actions(); }
};

} // namespace zhanqi
