#include "app/replay/library_page.h"

#include "core/formats/bytes.h"
#include "core/formats/match_import.h"
#include "dialogs/progress_dialog.h"
#include "dialogs/prompts.h"
#include "views/style/widgets.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QShowEvent>

namespace zhanqi {

LibraryPage::LibraryPage(const MatchFolder& folder) : library_(folder), status_(makeLabel({}, "quiet")) {
    open_ =
        makeAction(this, Tr::later("Open"), {}, [this] { emit openWanted(library_.pathAt(selectedRows().first())); });
    remove_ = makeAction(this, Tr::later("Delete"), QKeySequence::Delete, [this] { removeSelected(); });
    QAction* importFolder = makeAction(this, Tr::later("Import a folder…"), {"Ctrl+I"}, [this] {
        if (const QString source = QFileDialog::getExistingDirectory(this, Tr::tr("Import a folder…"));
            !source.isEmpty()) {
            import({source});
        }
    });
    unreadable_ = makeAction(this, Tr::later("Some files cannot be read…"), {}, [this] {
        const auto count = static_cast<int>(library_.unreadable().size());
        listProblems(this, Tr::tr("%n file(s) in the library cannot be read.", nullptr, count), library_.unreadable());
    });
    auto* filter = new QLineEdit;
    filter->setObjectName("filter");
    filter->setClearButtonEnabled(true);
    bindText(filter, "placeholderText", Tr::later("Filter by date, game, rules, player or result"));
    status_->setObjectName("status");
    setUpTable();

    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(Tr::later("Replays"), "title"), 1);
    top->addWidget(filter, 2);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(status_, 3);
    bottom->addWidget(makeButton(unreadable_, "warning"), 2);
    for (QAction* action : {importFolder, remove_, open_}) {
        bottom->addWidget(makeButton(action), 1);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 12, 18, 12);
    column->addLayout(top);
    column->addWidget(table_, 1);
    column->addLayout(bottom);

    connect(filter, &QLineEdit::textChanged, &library_, &MatchLibrary::setFilter);
    connect(&library_, &MatchLibrary::modelReset, this, &LibraryPage::showStatus);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LibraryPage::showStatus);
    connect(table_, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit openWanted(library_.pathAt(index.row())); });
    whenRestyled(this, [this] { showStatus(); });
}

void LibraryPage::setUpTable() {
    bindText(table_, "accessibleName", Tr::later("Replays"));
    table_->setModel(&library_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setAlternatingRowColors(true);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    QHeaderView* header = table_->horizontalHeader();
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setDefaultSectionSize(140);
    header->resizeSection(MatchLibrary::ResultColumn, 190);
    header->resizeSection(MatchLibrary::LengthColumn, 80);
    header->setSectionResizeMode(MatchLibrary::PlayersColumn, QHeaderView::Stretch);
    header->setSortIndicator(MatchLibrary::DateColumn, Qt::DescendingOrder);
    table_->setSortingEnabled(true);
}

void LibraryPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        library_.refresh();
        showStatus();
    }
}

QList<int> LibraryPage::selectedRows() const {
    QList<int> rows;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows += row;
        }
    }
    return rows;
}

void LibraryPage::showStatus() {
    QString status = Tr::tr("%1 of %n game(s)", nullptr, library_.total()).arg(library_.rowCount());
    if (library_.total() == 0) {
        status = Tr::tr("Every game that you finish is kept here. You can also import QQ replays.");
    }
    status_->setText(library_.isLoading() ? Tr::tr("Reading the library…") : status);
    const qsizetype selected = selectedRows().size();
    open_->setEnabled(selected == 1);
    remove_->setEnabled(selected > 0);
    unreadable_->setVisible(!library_.unreadable().empty());
}

void LibraryPage::removeSelected() {
    // The list may be reloaded while the question is open, so the choice is held by path.
    QSet<QString> paths;
    for (const int row : selectedRows()) {
        paths += library_.pathAt(row);
    }
    const auto count = static_cast<int>(paths.size());
    if (!confirm(this, Tr::tr("Delete %n game(s) for good?", nullptr, count), Tr::tr("Delete"))) {
        return;
    }
    QSet<QString> deleted;
    std::vector<FileProblem> problems;
    for (const QString& path : paths) {
        try {
            deleteFile(path);
            deleted += path;
        } catch (const Refusal& refusal) {
            problems.push_back({path, refusal.reason()});
        }
    }
    library_.forget(deleted);
    if (!problems.empty()) {
        listProblems(this, Tr::tr("Some games could not be deleted."), problems);
    }
}

void LibraryPage::import(const QStringList& sources) {
    ImportReport report;
    const auto work = [&, folder = library_.folder()](const Progress& progress) {
        report = importMatches(folder, sources, progress);
    };
    const bool ended = trySaving(this, {}, [&] { runWithProgress(this, Tr::tr("Importing replays…"), work); });
    library_.refresh();
    showStatus();
    if (!ended) {
        return;
    }
    QStringList lines{report.wasCancelled ? Tr::tr("The import was cancelled.") : Tr::tr("The import is done."),
                      Tr::tr("Added: %1. Already in the library: %2. Could not be read: %3.")
                          .arg(report.added)
                          .arg(report.alreadyThere)
                          .arg(report.problems.size())};
    if (report.otherFiles > 0) {
        lines += Tr::tr("Files of other kinds, passed over: %1.").arg(report.otherFiles);
    }
    std::vector<FileProblem> remarks = report.problems;
    remarks.insert(remarks.end(), report.warnings.begin(), report.warnings.end());
    listProblems(this, lines.join('\n'), remarks);
}

} // namespace zhanqi
