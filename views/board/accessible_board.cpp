#include "views/board/accessible_board.h"
#include "views/board/board_view.h"
#include <QAccessibleWidget>
#include <QApplication>
#include <QPointer>
#include <QTimer>

namespace zhanqi {
namespace {

/// A board behind a curtain has none, since its pieces are another person's secret.
std::vector<QPointF> stopsOf(const BoardView* view) {
    return view != nullptr && view->isEnabled() && view->board().hasStage() ? view->keyCursor().stops()
                                                                            : std::vector<QPointF>();
}

class AccessiblePoint : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessiblePoint(BoardView* view, int index) : view_(view), index_(index) {}

    int index() const { return index_; }
    /// Tells the screen reader if its name has changed.
    void refresh() {
        if (const QString name = text(QAccessible::Name); std::exchange(toldName_, name) != name) {
            QAccessibleEvent event(this, QAccessible::NameChanged);
            QAccessible::updateAccessibility(&event);
        }
    }

    bool isValid() const override { return view_ != nullptr; }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(view_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        const std::optional<QPointF> at = position();
        if (at && kind == QAccessible::Name) {
            return view_->nameAt(*at);
        }
        const Point point = at && kind == QAccessible::Description ? view_->board().pointNear(*at) : kNoPoint;
        return point == kNoPoint ? QString() : view_->describe(point).section('\n', 1);
    }

    QRect rect() const override {
        const QRectF piece =
            position() ? view_->board().art().pieceOutline().boundingRect().translated(*position()) : QRectF();
        return view_->mapFromScene(piece).boundingRect().translated(view_->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.invisible = !position() || !view_->isVisible();
        state.focusable = true;
        state.focused = position() && view_->hasFocus() && view_->keyCursor().position() == position();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }
    QStringList actionNames() const override { return {pressAction(), showMenuAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }

    void doAction(const QString& action) override {
        // Later, since a click may ask a question, and the screen reader must not be kept waiting for the answer.
        QTimer::singleShot(0, view_.data(), [view = view_.data(), at = position(), action] {
            if (!at || !view->isVisible() || !view->isEnabled() || QApplication::activeModalWidget() != nullptr) {
                return;
            }
            view->activateWindow();
            view->setFocus();
            view->putCursor(*at);
            if (action == pressAction()) {
                view->click(*at);
            } else if (action == showMenuAction()) {
                view->rightClick(*at);
            }
        });
    }

private:
    /// Nothing once the board has fewer.
    std::optional<QPointF> position() const {
        const std::vector<QPointF> stops = stopsOf(view_);
        return index_ < std::ssize(stops) ? std::optional(stops[index_]) : std::nullopt;
    }

    QPointer<BoardView> view_;
    int index_;
    QString toldName_ = text(QAccessible::Name);
};

class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Grouping) {
        QObject::connect(view, &BoardView::cursorMoved, &listener_, [this] {
            if (QAccessibleInterface* point = focusChild()) {
                QAccessibleEvent event(point, QAccessible::Focus);
                QAccessible::updateAccessibility(&event);
            }
        });
        QObject::connect(view, &BoardView::contentChanged, &listener_, [this] {
            for (const QAccessible::Id id : QList(points_.values())) {
                static_cast<AccessiblePoint*>(QAccessible::accessibleInterface(id))->refresh();
            }
        });
    }
    ~AccessibleBoard() override { std::ranges::for_each(points_, QAccessible::deleteAccessibleInterface); }

    int childCount() const override { return static_cast<int>(stopsOf(view()).size()); }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount()) {
            return nullptr;
        }
        if (!points_.contains(index)) {
            points_[index] = QAccessible::registerAccessibleInterface(new AccessiblePoint(view(), index));
        }
        return QAccessible::accessibleInterface(points_[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* point = dynamic_cast<const AccessiblePoint*>(child);
        return point != nullptr ? point->index() : -1;
    }

    QAccessibleInterface* focusChild() const override {
        const std::vector<QPointF> stops = stopsOf(view());
        const auto found = std::ranges::find(stops, view()->keyCursor().position().value_or(QPointF(-1e6, 0)));
        return view()->hasFocus() ? child(static_cast<int>(found - stops.begin())) : nullptr;
    }

private:
    BoardView* view() const { return static_cast<BoardView*>(object()); }

    /// By index, as they are asked for.
    mutable QMap<int, QAccessible::Id> points_;
    /// Ends the connections with this.
    QObject listener_;
};

QAccessibleInterface* boardInterface(const QString& /*type*/, QObject* object) {
    auto* view = qobject_cast<BoardView*>(object);
    return view != nullptr ? new AccessibleBoard(view) : nullptr;
}

} // namespace

void exposeBoards() {
    QAccessible::installFactory(boardInterface);
}

} // namespace zhanqi
