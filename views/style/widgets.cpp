#include "views/style/widgets.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

namespace zhanqi {
namespace {

/// Enter presses it, since Space is a shortcut on most pages.
class Button : public QToolButton {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else {
            QToolButton::keyPressEvent(event);
        }
    }
};

/// A scroll area gives wrapped text's container its preferred height. This asks for the least, so as to scroll seldom.
class SidePanel : public QWidget {
public:
    int heightForWidth(int width) const override { return layout()->totalMinimumHeightForWidth(width); }
};

} // namespace

void bindText(QObject* target, const char* property, const Text& text) {
    // A field with no label of its own is known to a screen reader by its placeholder or tip.
    const bool names = qstrcmp(property, "placeholderText") == 0 || qstrcmp(property, "toolTip") == 0;
    whenRestyled(target, [=] {
        target->setProperty(property, text());
        if (names) {
            target->setProperty("accessibleName", text());
        }
    });
}

QLabel* makeLabel(const Text& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", QString(role));
    if (text) {
        bindText(label, "text", text);
    }
    return label;
}

QAction* makeAction(QWidget* owner, const Text& text, const QKeySequence& shortcut, const std::function<void()>& run) {
    auto* action = new QAction(owner);
    action->setShortcut(shortcut);
    owner->addAction(action);
    whenRestyled(action, [=] {
        action->setText(text());
        action->setIconText(text());
        const QString keys = shortcut.toString(QKeySequence::NativeText);
        action->setToolTip(keys.isEmpty() ? text() : QString("%1 (%2)").arg(text(), keys));
    });
    if (run) {
        QObject::connect(action, &QAction::triggered, owner, run);
    }
    return action;
}

QToolButton* makeButton(QAction* action, const char* role) {
    auto* button = new Button;
    button->setDefaultAction(action);
    button->setProperty("role", QString(role));
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    if (!action->isVisible()) {
        button->hide();
    }
    QObject::connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
    return button;
}

QAction* makeSubmenu(QWidget* owner, const Text& title, const QList<QAction*>& actions) {
    auto* menu = new QMenu(owner);
    bindText(menu, "title", title);
    menu->addActions(actions);
    return menu->menuAction();
}

QHBoxLayout* buttonRow(const QList<QAction*>& actions, Widths widths) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QAction* action : actions) {
        row->addWidget(makeButton(action), widths == Widths::Equal ? 1 : 0);
    }
    return row;
}

QVBoxLayout* besideBoard(QWidget* page, QWidget* board) {
    constexpr int kPanelWidth = 316;
    auto* panel = new SidePanel;
    auto* area = new QScrollArea;
    area->setFixedWidth(kPanelWidth);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->verticalScrollBar()->setFixedWidth(8);
    area->setWidgetResizable(true);
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(board, 1);
    row->addWidget(area);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 8, 12, 10);
    column->setSpacing(6);
    area->setWidget(panel);
    return column;
}

} // namespace zhanqi
