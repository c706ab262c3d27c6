#include "views/panels/curtain.h"

#include "views/board/signs.h"
#include "views/style/announcement.h"
#include "views/style/artwork.h"

#include <QAction>
#include <QKeyEvent>
#include <QPushButton>

namespace zhanqi {

Curtain::Curtain(QWidget* page) : QWidget(page), emblem_(new QLabel), ready_(new QPushButton) {
    setAutoFillBackground(true);
    hide();
    page->installEventFilter(this);
    ready_->installEventFilter(this);
    ready_->setProperty("role", "primary");
    ready_->setMinimumWidth(280);
    ready_->setAutoDefault(true);

    QBoxLayout* column = vbox({{}}, 18);
    setLayout(column);
    for (QLabel* label : {emblem_, title_, makeLabel(Tr::later("Everyone else, please look away."), "reading")}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(ready_, 0, Qt::AlignHCenter);
    column->addStretch();

    connect(ready_, &QPushButton::clicked, this, [this] {
        takeAway();
        emit lifted();
    });
    whenRestyled(this, [this] { showWords(); });
}

void Curtain::lowerFor(const GameLook& look, Seat seat) {
    look_ = &look;
    seat_ = seat;
    showWords();
    setGeometry(parentWidget()->rect());
    raise();
    show();
    ready_->setFocus();
    for (QAction* action : parentWidget()->findChildren<QAction*>()) {
        action->installEventFilter(this);
    }
    enablePage(false);
    withdrawAnnouncements(*this);
}

void Curtain::takeAway() {
    enablePage(true);
    hide();
}

void Curtain::enablePage(bool enabled) {
    for (QWidget* part : parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        part->setEnabled(enabled || part == this || part->isWindow());
    }
}

void Curtain::showWords() {
    if (look_ == nullptr) {
        return;
    }
    const QRect rect(0, 0, 140, 140);
    emblem_->setPixmap(drawPixmap(rect.size(), [&](QPainter& painter) {
        paintEmblem(painter, rect, look_->emblem(seat_), seatColours(look_->game())[seat_]);
    }));
    title_->setText(Tr::tr("Pass the screen to %1").arg(look_->seatName(seat_)));
    ready_->setText(Tr::tr("I am %1: show my pieces").arg(look_->seatName(seat_)));
}

bool Curtain::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Shortcut) {
        return !isHidden();
    }
    if (watched == parent() && event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    if (watched != ready_ || event->type() != QEvent::KeyPress) {
        return false;
    }
    // Only a plain Enter presses the button. Space, a shortcut or a key held down may still come from the person who is
    // leaving.
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    const bool isPlain = (key->modifiers() & ~Qt::KeypadModifier) == 0 && !key->isAutoRepeat();
    return key->key() == Qt::Key_Space || (isEnter && !isPlain);
}

} // namespace zhanqi
