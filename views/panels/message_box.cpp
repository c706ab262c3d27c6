#include "views/panels/message_box.h"

#include "views/style/announcement.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace zhanqi {

MessageBox::MessageBox() {
    setObjectName("message");
    setProperty("role", "message");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    link_->setProperty("role", "link");
    link_->setCursor(Qt::PointingHandCursor);
    link_->setAutoDefault(true);
    bindText(link_, "text", Tr::later("Why?"));
    QBoxLayout* corner = setLayoutOf(this, vbox({}));
    corner->addWidget(link_, 0, Qt::AlignRight | Qt::AlignBottom);
    link_->hide();
    connect(link_, &QPushButton::clicked, this, &MessageBox::ruleWanted);
    whenRestyled(this, [this] { refresh(); });
}

void MessageBox::warn(const Reason& reason) {
    // A refusal is announced each time.
    clear();
    warn([reason] { return reasonText(reason); });
    topic_ = ruleTopic(reason.code);
    link_->setVisible(!topic_.isEmpty());
    fitText();
}

void MessageBox::copy(const std::function<QString()>& makeText) {
    try {
        QGuiApplication::clipboard()->setText(makeText());
        say(Tr::later("Copied to the clipboard."));
    } catch (const Refusal& refusal) {
        warn(refusal.reason());
    }
}

void MessageBox::present(const Text& text, const char* role) {
    const QString before = this->text();
    text_ = text;
    topic_.clear();
    link_->hide();
    refresh();
    if (this->text() != before) {
        announce(*this, this->text());
    }
    setRole(*this, role);
}

void MessageBox::refresh() {
    // A text from a file can be of any length.
    constexpr qsizetype kLongest = 1200;
    const QString whole = text_ ? text_() : QString();
    setText(whole.size() > kLongest ? whole.left(kLongest) + "…" : whole);
    setVisible(!whole.isEmpty() && parentWidget() != nullptr);
    fitText();
}

void MessageBox::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    fitText();
}

void MessageBox::fitText() {
    // A label's height is never less than its minimum, so that goes first.
    setMinimumHeight(0);
    setFixedHeight(std::max(0, QLabel::heightForWidth(width())) + (link_->isHidden() ? 0 : link_->sizeHint().height()));
}

} // namespace zhanqi
