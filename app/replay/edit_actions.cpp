#include "app/replay/edit_actions.h"

#include "app/file_opener.h"
#include "core/formats/files.h"
#include "dialogs/prompts.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

namespace zhanqi {

EditActions::EditActions(QWidget& board, MessageBox& message) : QObject(&board), board_(board), message_(message) {
    undo_ = makeAction(&board, Tr::later("Undo"), QKeySequence::Undo, [this] { document_->undo(); });
    redo_ = makeAction(&board, Tr::later("Redo"), {"Ctrl+Shift+Z"}, [this] { document_->redo(); });
    redo_->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    remove_ = makeAction(&board, Tr::later("Delete from here"), QKeySequence::Delete,
                         [this] { document_->removeFromHere(); });
    const auto addTurning = [this](Turning turning, const Text& text, const QKeySequence& key) {
        turnings_[turning] = makeAction(&board_, text, key, [this, turning] { document_->turn(turning); });
    };
    addTurning(Turning::Clockwise, Tr::later("Rotate clockwise"), {"Ctrl+T"});
    addTurning(Turning::LeftToRight, Tr::later("Flip left to right"), {});
    addTurning(Turning::TopToBottom, Tr::later("Flip top to bottom"), {});
    merge_ = makeAction(&board, Tr::later("Merge a file into this one…"), {}, [this] { merge(); });
}

void EditActions::setDocument(ReplayDocument& document) {
    document_ = &document;
    for (const auto& [turning, action] : turnings_.asKeyValueRange()) {
        action->setVisible(document.record().game().symmetries().symmetryOf(turning).has_value());
    }
    connect(&document, &ReplayDocument::moved, this, &EditActions::enable);
    connect(&document, &ReplayDocument::edited, this, &EditActions::enable);
    enable();
}

void EditActions::enable() {
    undo_->setEnabled(document_->canUndo());
    redo_->setEnabled(document_->canRedo());
    remove_->setEnabled(document_->ply() > 0);
}

void EditActions::merge() {
    for (const QString& path : askOpenPaths(&board_, {Tr::tr("Matches"), matchPatterns()}, false)) {
        // A foreign file is refereed by this match's rules, whatever it says of its own.
        const auto file = openInteractively(&board_, path, readOptionsFor(document_->header().options));
        const auto* other = file ? std::get_if<MatchRecord>(&file->document) : nullptr;
        if (other == nullptr) {
            if (file) {
                message_.warn(Code::NotAMatch);
            }
            return;
        }
        const std::optional<int> added = document_->merge(file->source, *other);
        if (!added) {
            return;
        }
        message_.say([added, damage = other->damage] {
            const QString report = Tr::tr("Merged. New moves: %1.").arg(*added);
            return damage ? report + '\n' + Tr::tr("The file breaks here. %1").arg(reasonText(*damage)) : report;
        });
    }
}

} // namespace zhanqi
