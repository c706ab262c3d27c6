#include "views/formation/workbench.h"

#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace zhanqi {

void Workbench::addCopyAction(const Text& text, const QKeySequence& shortcut, const std::function<QString()>& asText) {
    clipboardActions_ += makeAction(this, text, shortcut, [this, asText] { message_->copy(asText); });
}

void Workbench::addPasteAction(const std::function<void(const QString&)>& paste) {
    clipboardActions_ += makeAction(this, Tr::later("Paste"), QKeySequence::Paste, [this, paste] {
        try {
            paste(QGuiApplication::clipboard()->text());
        } catch (const Refusal& refusal) {
            message_->warn([reason = refusal.reason()] { return Tr::tr("Cannot paste: %1").arg(reasonText(reason)); });
        }
    });
}

QLayout* Workbench::makeClipboardButtons() const {
    auto* rows = new QVBoxLayout;
    for (qsizetype first = 0; first < clipboardActions_.size(); first += 2) {
        rows->addLayout(buttonRow(clipboardActions_.mid(first, 2)));
    }
    return rows;
}

} // namespace zhanqi
