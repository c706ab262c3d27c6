#include "views/formation/workbench.h"

#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace zhanqi {

void Workbench::addCopyAction(const Text& text, const QKeySequence& shortcut, const std::function<QString()>& asText) {
    menuActions_ += makeAction(this, text, shortcut, [this, asText] { message_->copy(asText); });
}

void Workbench::addPasteAction(const std::function<void(const QString&)>& paste) {
    menuActions_ += makeAction(this, Tr::later("Paste"), QKeySequence::Paste, [this, paste] {
        try {
            paste(QGuiApplication::clipboard()->text());
        } catch (const Refusal& refusal) {
            message_->warn([reason = refusal.reason()] { return Tr::tr("Cannot paste: %1").arg(reasonText(reason)); });
        }
    });
}

} // namespace zhanqi
