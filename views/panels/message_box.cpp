#include "views/panels/message_box.h"

#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStyle>
#include <QTextDocument>

namespace zhanqi {

MessageBox::MessageBox(int lines) : lines_(lines) {
    setObjectName("message");
    setProperty("role", "message");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    link_->setProperty("role", "link");
    link_->setCursor(Qt::PointingHandCursor);
    link_->setAutoDefault(true);
    bindText(link_, "text", Tr::later("See the rule"));
    QBoxLayout* corner = setLayoutOf(this, vbox({}));
    corner->addWidget(link_, 0, Qt::AlignRight | Qt::AlignBottom);
    link_->hide();
    connect(link_, &QPushButton::clicked, this, &MessageBox::ruleWanted);
    whenRestyled(this, [this] { refresh(); });
}

void MessageBox::warn(const Reason& reason) {
    warn([reason] { return reasonText(reason); });
    topic_ = ruleTopic(reason.code);
    link_->setVisible(!topic_.isEmpty());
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
    text_ = text;
    topic_.clear();
    link_->hide();
    refresh();
    if (property("role") != role) {
        setProperty("role", role);
        style()->polish(this);
    }
}

void MessageBox::refresh() {
    setText(text_());
    setToolTip(Qt::convertFromPlainText(text(), Qt::WhiteSpaceNormal));
    fitText();
}

void MessageBox::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    fitText();
}

void MessageBox::fitText() {
    // A text from a file can be of any length, so there is a limit.
    constexpr int kMostGrowth = 2;
    constexpr int kPadding = 14;
    const int needed = fontMetrics().boundingRect(0, 0, width() - kPadding - 8, 0, Qt::TextWordWrap, text()).height();
    const int least = lines_ * (fontMetrics().lineSpacing() + 2) + kPadding;
    setFixedHeight(std::clamp(needed + kPadding, least, kMostGrowth * least));
}

} // namespace zhanqi
