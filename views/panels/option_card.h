#pragma once

#include <QLabel>
#include <QMouseEvent>
#include <QRadioButton>
#include <QVBoxLayout>

namespace zhanqi {

/// A radio button with a description. A click anywhere on the card chooses it.
class OptionCard : public QFrame {
public:
    OptionCard(const QString& title, const QString& description) : button_(new QRadioButton(title)) {
        setProperty("role", "card");
        setCursor(Qt::PointingHandCursor);
        button_->setProperty("role", "title");
        auto* column = new QVBoxLayout(this);
        column->addWidget(button_);
        column->addWidget(new QLabel(description));
    }

    QRadioButton* button() const { return button_; }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && button_->isEnabled()) {
            button_->setFocus();
            button_->click();
        }
    }

private:
    QRadioButton* button_;
};

} // namespace zhanqi
