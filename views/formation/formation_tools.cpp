#include "views/formation/formation_tools.h"

#include "core/formats/formation_text.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollArea>

namespace zhanqi {

FormationTools::FormationTools(FormationDraft& draft, FormationBoard& board)
    : draft_(draft), board_(board), advice_(makeLabel()) {
    QUndoStack& history = draft.undoStack();
    QAction* undo = makeAction(this, Tr::later("Undo"), QKeySequence::Undo, [&] { history.undo(); });
    QAction* redo = makeAction(this, Tr::later("Redo"), QKeySequence::Redo, [&] { history.redo(); });
    QAction* mirror = makeAction(this, Tr::later("Mirror"), {"Ctrl+M"}, [&] { draft.mirror(); });
    QAction* clear = makeAction(this, Tr::later("Clear"), {}, [&] { draft.clear(); });
    fill_ = makeAction(this, Tr::later("Fill the rest"), {}, [&] { draft.fillTheRest(); });
    QAction* shuffle = makeAction(this, Tr::later("Shuffle"), {"Ctrl+R"}, [&] { draft.shuffle(); });
    addClipboardActions();
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);

    advice_->setObjectName("advice");
    advice_->setAlignment(Qt::AlignTop);
    auto* adviceArea = new QScrollArea;
    adviceArea->setWidget(advice_);
    adviceArea->setWidgetResizable(true);
    adviceArea->setFrameShape(QFrame::NoFrame);
    adviceArea->setFocusPolicy(Qt::NoFocus);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(message_);
    column->addLayout(buttonRow({undo, redo, mirror}));
    column->addLayout(buttonRow({clear, fill_, shuffle}));
    column->addWidget(makeLabel(Tr::later("Advice"), "quiet"));
    column->addWidget(adviceArea, 1);

    connect(&board, &FormationBoard::refused, this, [this](const Reason& reason) { message_->warn(reason); });
    connect(&draft, &FormationDraft::changed, this, &FormationTools::refresh);
    whenRestyled(this, [this] { refresh(); });
}

void FormationTools::addClipboardActions() {
    const auto copy = [this](const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        message_->say(Tr::later("The formation is on the clipboard."));
    };
    copyLetters_ = makeAction(this, Tr::later("Copy as letters"), QKeySequence::Copy,
                              [this, copy] { copy(QString::fromStdString(draft_.rules().text(draft_.formation()))); });
    copyNames_ = makeAction(this, Tr::later("Copy as Chinese names"), {"Ctrl+Shift+C"},
                            [this, copy] { copy(formationAsNames(draft_.rules(), draft_.formation())); });
    paste_ = makeAction(this, Tr::later("Paste"), QKeySequence::Paste, [this] {
        try {
            draft_.change(parseFormationText(draft_.rules(), QGuiApplication::clipboard()->text()));
        } catch (const Refusal& refusal) {
            message_->warn([reason = refusal.reason()] { return Tr::tr("Cannot paste: %1").arg(reasonText(reason)); });
        }
    });
}

QLayout* FormationTools::makeClipboardButtons() const {
    auto* rows = new QVBoxLayout;
    rows->addLayout(buttonRow({copyLetters_, paste_}));
    rows->addLayout(buttonRow({copyNames_}));
    return rows;
}

void FormationTools::refresh() {
    if (draft_.formation().empty()) {
        return;
    }
    fill_->setEnabled(!draft_.isComplete());
    message_->say(draft_.isComplete()
                      ? Tr::later("Click a piece and then another to swap them, or drag. Right-click takes one off.")
                      : Tr::later("Take a piece from the tray and put it on one of the places that light up."));
    QStringList lines;
    for (const Reason& reason : draft_.rules().advice(draft_.formation(), board_.seat())) {
        lines += "• " + reasonText(reason);
    }
    advice_->setText(lines.isEmpty() ? Tr::tr("No plain weakness.") : lines.join('\n'));
}

} // namespace zhanqi
