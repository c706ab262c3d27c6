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
    /// Empty where none are.
    virtual std::string rulesInForce() const { return {}; }
    /// The anchors of the book's pages that bear on what is on show, the likeliest first.
    virtual QStringList ruleTopics() const { return {}; }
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
