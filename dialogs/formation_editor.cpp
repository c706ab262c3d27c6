#include "dialogs/formation_editor.h"

#include "core/formats/files.h"
#include "views/board/board_picture.h"
#include "views/panels/game_tabs.h"
#include "views/prompts/file_prompts.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"
#include "views/style/side_panel.h"
#include "views/style/theme.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace zhanqi {

FormationEditor::FormationEditor(const Game& game, Workspace& workspace)
    : workspace_(workspace), library_(workspace.formations(game)), tools_(lookOf(game).makeWorkbench()),
      list_(new FormationList(library_, workspace.library())) {
    QBoxLayout* panel = besideBoard(this, &tools_->board());
    static_cast<QHBoxLayout*>(layout())->insertWidget(0, makeLibraryPanel());
    layOutEditingPanel(*panel);
    open(std::max(0, library_.defaultRow()));

    connect(list_, &FormationList::chosen, this, [this](int chosenRow) {
        const QPersistentModelIndex chosen = library_.index(chosenRow);
        if (chosen != entry_ && mayLeave()) {
            open(chosen.row());
        }
        list_->highlight(row());
    });
    connect(tools_, &Workbench::changed, this, &FormationEditor::refresh);
    connect(tools_, &Workbench::playWanted, this,
            [this](const Start& position) { lend([&] { emit playWanted(position); }); });
    connect(name_, &QLineEdit::textChanged, this, &FormationEditor::refresh);
    connect(tags_, &QLineEdit::textChanged, this, &FormationEditor::refresh);
    connect(notes_, &QPlainTextEdit::textChanged, this, &FormationEditor::refresh);
    whenRestyled(this, [this] {
        if (entry_.isValid() && !isOwnEntry() && !isModified()) {
            open(row());
        }
    });
}

QWidget* FormationEditor::makeLibraryPanel() {
    QAction* create = makeAction(this, Tr::later("New", "formation or position"), {}, [this] {
        if (mayLeave()) {
            edit({&library_.game(), setUp().blank()});
        }
    });
    copy_ = makeAction(this, Tr::later("Duplicate"), {"Ctrl+D"}, [this] { duplicate(); });
    rename_ = makeAction(this, Tr::later("Rename…"), {"F2"}, [this] { rename(); });
    remove_ = makeAction(this, Tr::later("Delete"), QKeySequence::Delete, [this] { remove(); });
    undoRemove_ = makeAction(this, Tr::later("Undo delete"), {}, [this] { undoRemove(); });
    makeDefault_ = makeToggle(this, Tr::later("Start my games with this one"), {}, [this] {
        library_.setDefaultRow(library_.defaultRow() == row() ? -1 : row());
        refresh();
    });

    auto* panel = new QWidget;
    setScaledWidth(panel, 300);
    auto* column = new QVBoxLayout(panel);
    auto* tabs = new GameTabs;
    tabs->setCurrent(library_.game());
    connect(tabs, &GameTabs::chosen, this, &FormationEditor::gameChosen);
    addCells(column, {tabs, {list_, 1}});
    if (const auto count = static_cast<int>(library_.unreadable().size()); count > 0) {
        const Text text = [count] { return Tr::tr("%n file(s) in the library cannot be read.", nullptr, count); };
        const auto report = [this, text] { listProblems(this, text(), library_.unreadable()); };
        column->addWidget(makeButton(makeAction(this, text, {}, report), "warning"));
    }
    column->addLayout(buttonRow({create, undoRemove_}));
    makeDefault_->setVisible(!isPlayable());
    return panel;
}

void FormationEditor::layOutEditingPanel(QBoxLayout& panel) {
    save_ = makeAction(this, Tr::later("Save"), QKeySequence::Save, [this] { save(); });
    QAction* importFiles = makeAction(this, Tr::later("Import…"), {"Ctrl+I"}, [this] {
        import(askOpenPaths(this, {words().plural, formationPatterns()}, true));
    });
    QAction* exportOne = makeAction(this, Tr::later("Export…"), {"Ctrl+E"}, [this] { exportFile(); });
    bindText(name_, "placeholderText", Tr::later("Name"));
    bindText(notes_, "placeholderText", Tr::later("Notes"));
    bindText(tags_, "placeholderText", Tr::later("Tags, separated by commas"));
    whenRestyled(this, [this] { notes_->setFixedHeight(scaled(isPlayable() ? 50 : 64)); });

    auto* details = new QWidget;
    setLayoutOf(details, vbox({tags_, notes_, notes_->notice()}));
    addCells(&panel, {hbox({{name_, 1}, makeFold(Tr::later("Notes"), details)}), details, {tools_, 1}});
    if (isPlayable()) {
        layOutAnalysis(panel);
        const auto play = [this] { lend([this] { emit playWanted(analysedStart()); }); };
        const auto analyse = [this] {
            if (analysedPosition()) {
                lend([this] { emit analysisWanted(analysedStart()); });
            }
        };
        panel.addLayout(buttonRow({makeAction(this, Tr::later("Play from here…"), {"Ctrl+P"}, play),
                                   makeAction(this, Tr::later("Try moves"), {}, analyse)}));
    }
    QAction* findLikes = makeAction(this, Tr::later("Games like this"), {"Ctrl+L"},
                                    [this] { lend([this] { emit likesWanted(tools_->formation()); }); });
    findLikes->setVisible(!isPlayable());
    QToolButton* more =
        makeMoreButton(QList<QAction*>{makeDefault_, copy_, rename_, remove_, nullptr} + tools_->menuActions() +
                       QList<QAction*>{nullptr, importFiles, exportOne, findLikes});
    panel.addLayout(hbox({makeButton(save_, "primary"), more}));
}

void FormationEditor::layOutAnalysis(QBoxLayout& panel) {
    const GameLook& look = lookOf(library_.game());
    analysis_ = new AnalysisPanel(look, tools_->board().board(), workspace_.preferences(),
                                  [this] { return analysedPosition(); });
    analysedRules_ = new QComboBox;
    analysedRules_->setObjectName("analysedRules");
    bindText(analysedRules_, "accessibleName", Tr::later("Rules"));
    for (const std::string& rules : look.game().info().rules()) {
        addChoice(
            analysedRules_, [&look, rules] { return look.rulesName(rules); }, rules.c_str());
    }
    analysedRules_->setCurrentIndex(
        analysedRules_->findData(workspace_.preferences().choices(look.game()).options.rules().c_str()));
    QBoxLayout* row = buttonRow({analysis_->toggle()});
    row->addWidget(analysedRules_, 1);
    addCells(&panel, {{analysis_, 100}, row});
    const auto reset = [this] {
        analysedPosition();
        analysis_->reset();
    };
    connect(analysedRules_, &QComboBox::currentIndexChanged, this, reset);
    connect(tools_, &Workbench::changed, this, reset);
}

Start FormationEditor::analysedStart() const {
    Start start = editedStart();
    start.options.set(kRules, library_.game().info().rules()[analysedRules_->currentIndex()]);
    return start;
}

/// Says why if the chosen rules do not allow it.
std::optional<Observation> FormationEditor::analysedPosition() {
    try {
        const Referee referee(library_.game(), analysedStart());
        return referee.isOver() ? std::nullopt : std::optional(referee.observe(referee.turn()));
    } catch (const Refusal& refusal) {
        tools_->message().warn(refusal.reason());
        return std::nullopt;
    }
}

void FormationEditor::lend(const std::function<void()>& emitSignal) {
    const QScopedValueRollback lending(isLending_, true);
    emitSignal();
}

void FormationEditor::load(const FormationRecord& record, int libraryRow) {
    entry_ = library_.index(libraryRow);
    original_ = record;
    tools_->load(record.formation);
    name_->setName(record.name);
    tags_->setText(record.tags.join(", "));
    notes_->setComment(record.notes);
    // The fields tidy line ends and the like, which is no edit of the user's.
    original_ = edited();
    list_->highlight(libraryRow);
    tools_->board().setFocus();
    refresh();
}

void FormationEditor::edit(const FormationRecord& record) {
    load(record, -1);
}

FormationRecord FormationEditor::edited() const {
    return {&library_.game(),
            tools_->formation(),
            name_->name(),
            notes_->comment(),
            original_.extras,
            tags_->text() == original_.tags.join(", ").left(tags_->maxLength()) ? original_.tags
                                                                                : parseTags(tags_->text())};
}

bool FormationEditor::isModified() const {
    const FormationRecord now = edited();
    return now.formation != original_.formation || now.name != original_.name || now.notes != original_.notes ||
           now.tags != original_.tags;
}

void FormationEditor::refresh() {
    save_->setEnabled(isModified() || !entry_.isValid());
    rename_->setEnabled(isOwnEntry());
    remove_->setEnabled(isOwnEntry());
    undoRemove_->setVisible(library_.canUndoRemove());
    makeDefault_->setEnabled(entry_.isValid() && !library_.isDraft(row()));
    makeDefault_->setChecked(entry_.isValid() && library_.defaultRow() == row());
    emit workChanged();
}

std::optional<Draft> FormationEditor::unsavedWork() const {
    return isModified() ? std::optional(draftOf(edited())) : std::nullopt;
}

bool FormationEditor::mayLeave() {
    if (!isModified() || isLending_) {
        return true;
    }
    if (!settleUnsaved(this, words().saveQuestion, [this] { return save(); })) {
        return false;
    }
    load(FormationRecord(original_), row());
    return true;
}

bool FormationEditor::save() {
    return trySaving(this, {}, [this] {
        const bool fromStarter = entry_.isValid() && !isOwnEntry();
        if (fromStarter && name_->name() == original_.name) {
            name_->setName(Tr::tr("%1 (copy)").arg(original_.name));
        }
        // A starter's description is of its pieces as they stood.
        if (fromStarter && tools_->formation() != original_.formation && notes_->comment() == original_.notes) {
            notes_->setComment({});
        }
        if (isOwnEntry()) {
            library_.replace(row(), edited());
        } else {
            entry_ = library_.index(library_.add(edited()));
        }
        original_ = edited();
        list_->highlight(row());
        refresh();
        tools_->message().say(!original_.isDraft()
                                  ? Tr::later("Saved. It is in your list of formations.")
                                  : Tr::later("Saved as a draft. Place every piece before you play with it."));
    });
}

void FormationEditor::duplicate() {
    FormationRecord copy = edited();
    copy.name = Tr::tr("%1 (copy)").arg(copy.name);
    trySaving(this, {}, [&] { open(library_.add(copy)); });
}

void FormationEditor::rename() {
    if (const auto name = askName(this, words().nameQuestion, original_.name)) {
        FormationRecord renamed = library_.record(row());
        renamed.name = *name;
        if (trySaving(this, {}, [&] { library_.replace(row(), renamed); })) {
            original_.name = *name;
            name_->setName(*name);
        }
    }
}

void FormationEditor::remove() {
    if (!mayLeave()) {
        return;
    }
    trySaving(this, {}, [this] {
        const int removed = row();
        library_.remove(removed);
        open(removed);
        tools_->message().say(Tr::later("Deleted. “Undo delete” brings it back."));
    });
}

void FormationEditor::undoRemove() {
    if (mayLeave()) {
        trySaving(this, {}, [this] { open(library_.undoRemove()); });
    }
}

void FormationEditor::import(const QStringList& paths) {
    if (paths.isEmpty() || !mayLeave()) {
        return;
    }
    std::vector<FileProblem> problems;
    int added = 0;
    int alreadyThere = 0;
    for (const QString& path : paths) {
        try {
            FormationRecord record;
            if (!runWithProgress(this, Tr::tr("Reading the file…"),
                                 [&](const Progress& progress) { record = readFormation(path, progress); })) {
                break;
            }
            if (FormationLibrary& library = workspace_.formations(*record.game); library.rowOf(record.formation) < 0) {
                library.add(record);
                ++added;
            } else {
                ++alreadyThere;
            }
        } catch (const Refusal& refusal) {
            problems.push_back({path, refusal.reason()});
        }
    }
    if (added > 0) {
        open(0);
    }
    const Text report = [added, alreadyThere] {
        const QString imported = Tr::tr("%n file(s) imported.", nullptr, added);
        return alreadyThere == 0 ? imported : imported + '\n' + Tr::tr("Already in the library: %1.").arg(alreadyThere);
    };
    tools_->message().say(report);
    if (!problems.empty()) {
        listProblems(this, report(), problems);
    }
}

void FormationEditor::exportFile() {
    QList<FileType> files;
    for (const QString& extension : writableExtensions(library_.game(), false)) {
        files +=
            {extension == "zqf" ? words().ownFileType : lookOf(library_.game()).info().fileTypes.at(extension).one(),
             {"*." + extension}};
    }
    const QString path = askSavePath(this, isPlayable() ? "position" : "formation", files + pictureTypes());
    if (path.isEmpty()) {
        return;
    }
    trySaving(this, path, [&] {
        if (QDir::match("*.png *.svg", QFileInfo(path).fileName())) {
            BoardScene picture;
            picture.setStage(lookOf(library_.game()), framingOf(edited()));
            picture.show(edited().snapshot());
            writeBytes(path, pictureBytes(picture, path));
        } else {
            writeDocument(path, edited());
            warnOfLosses(this, lossesInWriting(path, edited()));
        }
        tools_->message().say(Tr::later("Exported."));
    });
}

} // namespace zhanqi
