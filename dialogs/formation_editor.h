#pragma once

#include "dialogs/page.h"
#include "views/formation/formation_tools.h"
#include "views/library/formation_list.h"

#include <QPlainTextEdit>
#include <QToolButton>

namespace zhanqi {

/// One game's formation library beside a board on which to edit its entries.
class FormationEditor : public Page {
    Q_OBJECT

public:
    explicit FormationEditor(FormationLibrary& library);

    /// Shows a formation that is not in the library. Settle unsaved edits first.
    void edit(const FormationRecord& record);
    /// Adds the files to the library, and reports on those that cannot be read.
    void import(const QStringList& paths);

    bool mayLeave() override;
    QString menuTitle() const override { return Tr::tr("Formation"); }
    QList<QAction*> menuActions() const override { return actions() + tools_->actions(); }

private:
    QWidget* makeLibraryPanel();
    void layOutEditingPanel(QVBoxLayout& panel);
    int row() const { return entry_.isValid() ? entry_.row() : -1; }
    bool isOwnEntry() const { return entry_.isValid() && !library_.isStarter(row()); }
    FormationRecord edited() const;
    bool isModified() const;
    void load(const FormationRecord& record, int libraryRow);
    void open(int libraryRow) { load(library_.record(libraryRow), libraryRow); }
    void refresh();

    bool save();
    void duplicate();
    void rename();
    void remove();
    void undoRemove();
    void exportFile();

    FormationLibrary& library_;
    /// What is being edited, as it was last loaded or saved, and where it is in the library, if it is.
    FormationRecord original_;
    QPersistentModelIndex entry_;

    FormationDraft draft_;
    FormationBoard* board_ = new FormationBoard(draft_);
    FormationTools* tools_ = new FormationTools(draft_, *board_);
    FormationList* list_ = new FormationList;
    QLineEdit* name_ = new QLineEdit;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QAction* save_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* undoRemove_ = nullptr;
    QAction* makeDefault_ = nullptr;
};

} // namespace zhanqi
