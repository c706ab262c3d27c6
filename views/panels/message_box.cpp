#include "views/panels/message_box.h"

#include "views/style/appearance.h"
#include "views/text/reason_text.h"

#include <QStyle>
#include <QTextDocument>

namespace zhanqi {

MessageBox::MessageBox(int lines) {
    setObjectName("message");
    setProperty("role", "message");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setFixedHeight(lines * (fontMetrics().lineSpacing() + 2) + 14);
    whenRestyled(this, [this] { refresh(); });
}

void MessageBox::warn(const Reason& reason) {
    warn([reason] { return reasonText(reason); });
}

void MessageBox::present(const Text& text, const char* role) {
    text_ = text;
    refresh();
    if (property("role") != role) {
        setProperty("role", role);
        style()->polish(this);
    }
}

void MessageBox::refresh() {
    setText(text_());
    setToolTip(Qt::convertFromPlainText(text(), Qt::WhiteSpaceNormal));
}

} // namespace zhanqi
