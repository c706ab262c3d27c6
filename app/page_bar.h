#pragma once

#include "app/navigator.h"

namespace zhanqi {

/// The bar above every page: the way back, each place, and the window's own menu.
class PageBar : public QFrame {
public:
    /// Keeps the reference.
    PageBar(Navigator& navigator, const QList<QAction*>& menu);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

private:
    QToolButton* addButton(QAction* action, const char* icon);
    void addPlace(Place place, const char* icon, const Text& name, const QKeySequence& keys,
                  const std::function<void()>& go);
    void play();
    void showPlace();
    void fit();

    Navigator& navigator_;
    QBoxLayout* row_ = setLayoutOf(this, hbox({}, 0), {4, 0, 4, 0});
    QAction* back_;
    std::map<Place, QToolButton*> places_;
};

} // namespace zhanqi
