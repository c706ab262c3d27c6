#pragma once

#include "core/session/workspace.h"
#include "views/formation/workbench.h"
#include "views/library/formation_list.h"
#include "views/library/library_text.h"
#include "views/panels/analysis_panel.h"
#include "views/panels/page.h"
#include "views/style/limited_edits.h"
#include "views/style/widgets.h"

namespace zhanqi {

/// One game's formation library beside a board on which to edit its entries.
class FormationEditor : public Page {
    Q_OBJECT

public:
    /// Keeps the reference.
    FormationEditor(const Game& game, Workspace& workspace);

    /// Shows a formation that is not in the library. Settle unsaved edits first.
    void edit(const FormationRecord& record);
    /// Adds the files that the library lacks, and reports on those that cannot be read.
    void import(const QStringList& paths);

    QStringList ruleTopics() const override { return {"set-up"}; }
    bool mayLeave() override;
    std::optional<Draft> unsavedWork() const override;

signals:
    void gameChosen(const zhanqi::Game* game);
    /// These two are for a whole position.
    void playWanted(const zhanqi::Start& position);
    void analysisWanted(const zhanqi::Start& position);
    /// For the games whose armies are like this one.
    void likesWanted(const zhanqi::Formation& formation);

private:
    FormationWords words() const { return lookOf(library_.game()).formationWords(); }
    const SetUp& setUp() const { return library_.game().setUp(); }
    /// Whether a formation is a whole position, which can be played and analysed, and not one seat's part of one.
    bool isPlayable() const { return setUp().startOf(setUp().blank()).has_value(); }
    /// Requires isPlayable.
    Start editedStart() const { return setUp().startOf(tools_->formation()).value(); }
    Start analysedStart() const;
    QWidget* makeLibraryPanel();
    void layOutEditingPanel(QBoxLayout& panel);
    void layOutAnalysis(QBoxLayout& panel);
    std::optional<Observation> analysedPosition();
    /// Tells of the edits without asking about them. They stay here, so that they need not be saved first.
    void lend(const std::function<void()>& emitSignal);
    int row() const { return entry_.isValid() ? entry_.row() : -1; }
    bool isOwnEntry() const { return entry_.isValid() && !library_.isStarter(row()); }
    FormationRecord edited() const;
    bool isModified() const;
    void load(const FormationRecord& record, int libraryRow);
    void open(int libraryRow) { load(wordedFormation(library_, libraryRow), libraryRow); }
    void refresh();

    bool save();
    void duplicate();
    void rename();
    void remove();
    void undoRemove();
    void exportFile();

    Workspace& workspace_;
    FormationLibrary& library_;
    /// What is being edited, as it was last loaded or saved, and where it is in the library, if it is.
    FormationRecord original_;
    QPersistentModelIndex entry_;
    bool isLending_ = false;

    Workbench* tools_;
    FormationList* list_;
    NameEdit* name_ = withName("name", new NameEdit);
    QLineEdit* tags_ = withName("tags", new QLineEdit);
    CommentEdit* notes_ = withName("notes", new CommentEdit);
    AnalysisPanel* analysis_ = nullptr;
    QComboBox* analysedRules_ = nullptr;
    QAction* save_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* undoRemove_ = nullptr;
    QAction* makeDefault_ = nullptr;
};

} // namespace zhanqi
