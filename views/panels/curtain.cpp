#include "views/panels/curtain.h"

#include "views/board/signs.h"
#include "views/style/artwork.h"
#include "views/style/widgets.h"

#include <QEvent>
#include <QPushButton>

namespace zhanqi {

Curtain::Curtain(QWidget* page)
    : QWidget(page), emblem_(new QLabel), title_(makeLabel({}, "banner")), ready_(new QPushButton) {
    setAutoFillBackground(true);
    hide();
    page->installEventFilter(this);
    ready_->setProperty("role", "primary");
    ready_->setMinimumWidth(280);
    ready_->setAutoDefault(true);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(18);
    column->addStretch();
    for (QLabel* label : {emblem_, title_, makeLabel(Tr::later("Everyone else, please look away."), "large")}) {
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
    enablePage(false);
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
    ready_->setText(Tr::tr("I play %1: show my pieces").arg(look_->seatName(seat_)));
}

bool Curtain::eventFilter(QObject* page, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return QWidget::eventFilter(page, event);
}

} // namespace zhanqi
