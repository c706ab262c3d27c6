#include "views/formation/army_workbench.h"

#include "core/formats/formation_text.h"
#include "views/text/reason_text.h"

namespace zhanqi {

ArmyWorkbench::ArmyWorkbench(const GameLook& look, const ArmySetUp& setUp)
    : draft_(setUp.rules()), board_(new FormationBoard(look, setUp, draft_)) {
    board_->setUp({.colours = seatColours(look.game()), .extent = Framing::Extent::OwnAreaAndTray});
    const QList<QAction*> history = makeUndoActions(this, draft_.undoStack());
    QAction* mirror = makeAction(this, Tr::later("Mirror"), {"Ctrl+M"}, [this] { draft_.mirror(); });
    QAction* clear = makeAction(this, Tr::later("Clear"), {}, [this] { draft_.clear(); });
    fill_ = makeAction(this, Tr::later("Fill the rest"), {}, [this] { draft_.fillTheRest(); });
    QAction* shuffle = makeAction(this, Tr::later("Shuffle"), {"Ctrl+R"}, [this] { draft_.shuffle(); });
    addToMenu({history.last(), clear});
    addCopyAction(Tr::later("Copy as letters"), QKeySequence::Copy,
                  [this] { return QString::fromStdString(draft_.rules().text(draft_.formation())); });
    addPasteAction([this](const QString& text) { draft_.change(draft_.rules().parseTyped(plainFormationText(text))); });
    addCopyAction(Tr::later("Copy as Chinese names"), {"Ctrl+Shift+C"},
                  [this] { return formationAsNames(draft_.rules(), draft_.formation()); });

    advice_->setAlignment(Qt::AlignTop);
    auto* adviceArea = new QScrollArea;
    adviceArea->setWidget(advice_);
    adviceArea->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    adviceArea->setMinimumHeight(36);
    adviceArea->setWidgetResizable(true);
    adviceArea->setFrameShape(QFrame::NoFrame);
    adviceArea->setFocusPolicy(Qt::NoFocus);

    setLayoutOf(this,
                vbox({buttonRow({history.first(), mirror, shuffle}), &message(), makeButton(fill_), {adviceArea, 1}}));

    connect(board_, &FormationBoard::refused, this, [this](const Reason& reason) { message().warn(reason); });
    connect(&draft_, &FormationDraft::changed, this, &ArmyWorkbench::refresh);
    connect(&draft_, &FormationDraft::changed, this, &Workbench::changed);
    whenRestyled(this, [this] { refresh(); });
}

void ArmyWorkbench::refresh() {
    fill_->setVisible(!draft_.isComplete());
    message().say(draft_.isComplete()
                      ? Tr::later("Click two pieces to swap them, or drag one. Right-click to take one off.")
                      : Tr::later("Pick a piece from the tray, then click a marked place."));
    QStringList lines;
    for (const Reason& reason : board_->advice()) {
        lines += "• " + reasonText(reason);
    }
    advice_->setText(lines.isEmpty() && draft_.isComplete() ? Tr::tr("No obvious weakness.") : lines.join('\n'));
}

} // namespace zhanqi
