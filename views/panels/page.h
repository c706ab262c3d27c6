#pragma once

#include "core/formats/draft.h"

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
    /// Empty where none are.
    virtual std::string rulesInForce() const { return {}; }
    /// Edits that would be lost if the program stopped now.
    virtual std::optional<Draft> unsavedWork() const { return std::nullopt; }

signals:
    /// There may be more unsaved work, or less.
    void workChanged();
    /// `mayLeave` was asked, and the page is still on show.
    void stayed();
    /// The work was saved, or the user has let it go.
    void workSettled();
};

} // namespace zhanqi
