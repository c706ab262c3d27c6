#include "views/style/widgets.h"

#include "views/style/artwork.h"
#include "views/style/theme.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QMenu>
#include <QOperatingSystemVersion>
#include <QStylePainter>
#include <QTimer>

namespace zhanqi {
namespace {

/// Enter presses it, since Space is a shortcut on most pages.
class Button : public QToolButton {
protected:
    /// A screen reader toggles a button without clicking it, which would not trigger its action.
    void checkStateSet() override {
        if (defaultAction() != nullptr && defaultAction()->isChecked() != isChecked()) {
            QTimer::singleShot(0, defaultAction(), &QAction::trigger);
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            popupMode() == InstantPopup ? showMenu() : click();
        } else {
            QToolButton::keyPressEvent(event);
        }
    }
};

class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter(this).drawItemText(rect(), static_cast<int>(alignment()), palette(), isEnabled(),
                                         fontMetrics().elidedText(text(), Qt::ElideRight, width()), foregroundRole());
    }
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

void setRole(QWidget& widget, const char* role) {
    if (widget.property("role") != role) {
        widget.setProperty("role", role);
        widget.style()->polish(&widget);
        widget.updateGeometry();
    }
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

QLabel* makeLine(const char* role) {
    auto* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", QString(role));
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QKeySequence onMacOs(const QKeySequence& keys) {
    const QKeyCombination first = keys[0];
    const bool isTaken = first == (Qt::CTRL | Qt::Key_H) || first == (Qt::CTRL | Qt::Key_M);
    return isTaken ? QKeySequence(Qt::META | first.key()) : keys;
}

void setWords(QAction* action, const QString& words) {
    action->setText(words);
    action->setIconText(words);
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? words : QString("%1 (%2)").arg(words, keys));
}

QAction* makeAction(QWidget* owner, const Text& text, const QKeySequence& keys, const std::function<void()>& run) {
    constexpr bool kIsMacOs = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    const QKeySequence shortcut = kIsMacOs ? onMacOs(keys) : keys;
    auto* action = new QAction(owner);
    action->setShortcut(shortcut);
    owner->addAction(action);
    whenRestyled(action, [=] { setWords(action, text()); });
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

QList<QAction*> makeUndoActions(QWidget* owner, QUndoStack& history) {
    QAction* undo = makeAction(owner, Tr::later("Undo"), QKeySequence::Undo, [&] { history.undo(); });
    QAction* redo = makeAction(owner, Tr::later("Redo"), {"Ctrl+Shift+Z"}, [&] { history.redo(); });
    redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    undo->setEnabled(false);
    redo->setEnabled(false);
    QObject::connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    QObject::connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    return {undo, redo};
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void addChoice(QComboBox* box, const Text& text, const QVariant& data) {
    box->addItem({}, data);
    whenRestyled(box, [box, text, index = box->count() - 1] { box->setItemText(index, text()); });
}

QBoxLayout* addCells(QBoxLayout* box, std::initializer_list<Cell> cells) {
    for (const auto& [widget, layout, stretch] : cells) {
        if (widget != nullptr) {
            box->addWidget(widget, stretch);
        } else if (layout != nullptr) {
            box->addLayout(layout, stretch);
        } else {
            box->addStretch();
        }
    }
    return box;
}

QBoxLayout* vbox(std::initializer_list<Cell> cells, int spacing) {
    auto* box = new QVBoxLayout;
    box->setSpacing(spacing);
    return addCells(box, cells);
}

QBoxLayout* hbox(std::initializer_list<Cell> cells, int spacing) {
    auto* box = new QHBoxLayout;
    box->setSpacing(spacing);
    return addCells(box, cells);
}

QBoxLayout* setLayoutOf(QWidget* owner, QBoxLayout* box, const QMargins& margins) {
    box->setContentsMargins(margins);
    owner->setLayout(box);
    return box;
}

QAction* makeToggle(QWidget* owner, const Text& text, const QKeySequence& keys, const std::function<void()>& run) {
    QAction* action = makeAction(owner, text, keys, run);
    action->setCheckable(true);
    return action;
}

QAction* makeSubmenu(QWidget* owner, const Text& title, const QList<QAction*>& actions) {
    auto* menu = new QMenu(owner);
    bindText(menu, "title", title);
    menu->addActions(actions);
    return menu->menuAction();
}

QToolButton* makeMoreButton(const QList<QAction*>& actions) {
    auto* button = withName("more", new Button);
    auto* menu = new QMenu(button);
    for (QAction* action : actions) {
        if (action == nullptr) {
            menu->addSeparator();
        } else {
            menu->addAction(action);
        }
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    bindText(button, "text", Tr::later("More"));
    whenRestyled(button, [button] {
        button->setIcon(artworkIcon("icons/more", theme().ink));
        button->setIconSize({scaled(15), scaled(15)});
    });
    return button;
}

QToolButton* makeFold(const Text& title, QWidget* content) {
    auto* button = new Button;
    button->setProperty("role", "fold");
    button->setCheckable(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bindText(button, "text", title);
    const auto refresh = [button] {
        button->setIcon(artworkIcon(button->isChecked() ? "icons/unfolded" : "icons/folded", theme().faintInk));
        button->setIconSize({scaled(14), scaled(14)});
    };
    whenRestyled(button, refresh);
    QObject::connect(button, &QToolButton::toggled, button, refresh);
    QObject::connect(button, &QToolButton::toggled, content, &QWidget::setVisible);
    content->hide();
    return button;
}

QWidget* makeInvitation(const Text& title, const Text& text, const QList<QAction*>& actions) {
    QBoxLayout* column = vbox({{}}, 8);
    for (QLabel* label : {makeLabel(title, "title"), makeLabel(text, "reading")}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    QBoxLayout* row = hbox({{}}, 8);
    for (QAction* action : actions) {
        QToolButton* button = makeButton(action, action == actions.first() ? "primary" : "second");
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        row->addWidget(button);
    }
    row->addStretch();
    auto* invitation = withName("invitation", new QWidget);
    setLayoutOf(invitation, addCells(column, {row, {}}));
    return invitation;
}

QBoxLayout* buttonRow(const QList<QAction*>& actions, Widths widths) {
    QBoxLayout* row = hbox({}, 4);
    for (QAction* action : actions) {
        row->addWidget(makeButton(action), widths == Widths::Equal ? 1 : 0);
    }
    return row;
}

QBoxLayout* tabRow(const QList<QAction*>& actions) {
    auto* group = new QActionGroup(actions.first()->parent());
    QBoxLayout* row = hbox({}, 0);
    for (QAction* action : actions) {
        group->addAction(action)->setCheckable(true);
        row->addWidget(makeButton(action, "tab"), 1);
    }
    return row;
}

void bindIcon(QAction* action, const QString& name) {
    whenRestyled(action, [=] { action->setIcon(artworkIcon("icons/" + name, theme().faintInk)); });
}

void setScaledWidth(QWidget* widget, int width) {
    whenRestyled(widget, [=] { widget->setFixedWidth(scaled(width)); });
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

} // namespace zhanqi
