#include "app/library/match_browser.h"

#include "app/library/library_files.h"
#include "app/navigator.h"
#include "app/open_files.h"
#include "app/replay/replay_page.h"
#include "core/formats/files.h"
#include "views/game/game_look.h"
#include "views/library/library_text.h"
#include "views/prompts/progress_dialog.h"
#include "views/prompts/prompts.h"
#include "views/style/limited_edits.h"
#include "views/text/reason_text.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QSet>

#include <numeric>

namespace zhanqi {
namespace {

constexpr int kPadding = 14;

} // namespace

MatchBrowser::MatchBrowser(Navigator& navigator)
    : navigator_(navigator), library_(navigator.workspace().library()), model_(library_) {
    makeActions();
    setUpTable();
    QBoxLayout* right = vbox({{preview_, 1}, hbox({makeButton(watch_), makeButton(open_, "primary")})});
    setLayoutOf(this, hbox({{table_, 1}, right}, 10));
    table_->installEventFilter(this);

    connect(&model_, &MatchListModel::modelReset, this, &MatchBrowser::showSelection);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &MatchBrowser::showSelection);
    connect(table_, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (index.column() != MatchListModel::FavouriteColumn || QGuiApplication::mouseButtons() == Qt::NoButton) {
            open_->trigger();
        }
    });
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (const auto match = model_.summaryAt(index.row());
            match && index.column() == MatchListModel::FavouriteColumn) {
            toggleFavourites({model_.idAt(index.row())});
        }
    });
    whenRestyled(this, [this] { showSelection(); });
}

void MatchBrowser::makeActions() {
    open_ = makeAction(this, Tr::later("Open"), {}, [this] {
        if (const auto match = selectedMatch()) {
            navigator_.openLibraryGame(match->path);
        }
    });
    watch_ = makeAction(this, Tr::later("Watch as…"), {"Ctrl+W"}, [this] { watch(); });
    onSelection_ = {makeAction(this, Tr::later("Favourite"), {"Ctrl+D"}, [this] { toggleFavourites(selectedIds()); }),
                    makeAction(this, Tr::later("Tags…"), {"Ctrl+T"}, [this] { editTags(); }),
                    makeAction(this, Tr::later("Export…"), {"Ctrl+E"}, [this] { exportSelected(); }),
                    makeAction(this, Tr::later("Delete"), QKeySequence::Delete, [this] { removeSelected(); })};
    hideResults_ = makeToggle(this, Tr::later("Hide results"), {}, [this] {
        model_.setResultsHidden(hideResults_->isChecked());
        showSelection();
    });
}

void MatchBrowser::setUpTable() {
    bindText(table_, "accessibleName", Tr::later("Replays"));
    table_->setModel(&model_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setAlternatingRowColors(true);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    table_->addActions(QList{open_, watch_} + onSelection_);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    QHeaderView* header = table_->horizontalHeader();
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setMinimumSectionSize(24);
    header->setSortIndicator(MatchListModel::DateColumn, Qt::DescendingOrder);
    header->setSortIndicatorShown(true);
    header->setSectionsClickable(true);
    connect(header, &QHeaderView::sortIndicatorChanged, &model_, &MatchListModel::sort);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &MatchBrowser::fitColumns);
}

void MatchBrowser::setFilter(const MatchFilter& filter) {
    collections_ = filter.collections;
    model_.setFilter(filter);
    fitColumns();
    if (!table_->selectionModel()->hasSelection()) {
        table_->selectionModel()->setCurrentIndex(model_.index(0, MatchListModel::DateColumn),
                                                  QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

bool MatchBrowser::eventFilter(QObject* /*table*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fitColumns();
    }
    return false;
}

/// Goes by the first rows and the last. 0 for a column that is empty in all of them, unless the user sorts by it.
int MatchBrowser::wantedWidth(int column) const {
    constexpr int kRowsSampled = 16;
    constexpr int kWidest = 260;
    QSet<QString> texts;
    for (int row = 0; row < std::min(kRowsSampled, model_.rowCount()); ++row) {
        texts << model_.index(row, column).data().toString()
              << model_.index(model_.rowCount() - 1 - row, column).data().toString();
    }
    const bool isSortedBy =
        column == table_->horizontalHeader()->sortIndicatorSection() && column != MatchListModel::DateColumn;
    if (texts == QSet{QString()} && !isSortedBy) {
        return 0;
    }
    const QFontMetrics metrics = fontMetrics();
    int width =
        metrics.horizontalAdvance(model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) + kPadding;
    for (const QString& text : texts) {
        width = std::max(width, metrics.horizontalAdvance(text));
    }
    return std::min(width + kPadding, kWidest);
}

void MatchBrowser::fitColumns() {
    QHeaderView* header = table_->horizontalHeader();
    std::array<int, MatchListModel::ColumnCount> widths{};
    for (int column = 0; column < MatchListModel::ColumnCount; ++column) {
        widths[column] = wantedWidth(column);
    }
    // The columns that the preview repeats go first, and then the widest give way. Spare room is shared.
    const int room = table_->width() - table_->verticalScrollBar()->sizeHint().width() - 2 * table_->frameWidth();
    int spare = room - std::reduce(widths.begin(), widths.end());
    for (const int column : {MatchListModel::OriginColumn, MatchListModel::RulesColumn, MatchListModel::OpeningColumn,
                             MatchListModel::LengthColumn}) {
        spare += spare < 0 && column != header->sortIndicatorSection() ? std::exchange(widths[column], 0) : 0;
    }
    for (; spare < 0 && std::ranges::max(widths) > 4 * kPadding; ++spare) {
        --*std::ranges::max_element(widths);
    }
    const auto shown = static_cast<int>(std::count_if(widths.begin() + 1, widths.end(), std::identity()));
    for (int column = 0; column < MatchListModel::ColumnCount; ++column) {
        header->setSectionHidden(column, widths[column] == 0);
        header->resizeSection(column, widths[column] + (column > 0 ? std::max(spare, 0) / std::max(shown, 1) : 0));
    }
}

std::vector<int> MatchBrowser::selectedRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::optional<MatchSummary> MatchBrowser::selectedMatch() const {
    const std::vector<int> rows = selectedRows();
    return rows.size() == 1 ? model_.summaryAt(rows.front()) : std::nullopt;
}

std::vector<qint64> MatchBrowser::selectedIds() const {
    std::vector<qint64> ids;
    for (const int row : selectedRows()) {
        ids.push_back(model_.idAt(row));
    }
    return ids;
}

QStringList MatchBrowser::askIndex(Question question, const std::vector<qint64>& ids) {
    try {
        return question(library_, ids);
    } catch (const Refusal& refusal) {
        emit model_.failed(refusal.reason());
        return {};
    }
}

void MatchBrowser::showSelection() {
    const auto count = static_cast<int>(selectedRows().size());
    const std::optional<MatchSummary> match = selectedMatch();
    open_->setEnabled(match.has_value());
    watch_->setEnabled(match.has_value());
    for (QAction* action : onSelection_) {
        action->setEnabled(count > 0);
    }
    previewing_.cancel();
    if (!match) {
        preview_->showNote(count > 1 ? Tr::tr("%n game(s) selected.", nullptr, count) : QString());
        return;
    }
    previewing_.start([library = library_, path = match->path](
                          const std::stop_token& stop) { return parseMatch(library.read(path), {.stop = stop}); },
                      [this, match](const MatchRecord& record) { showPreview(*match, record); },
                      [this](const Reason& reason) { preview_->showNote(reasonText(reason)); });
}

void MatchBrowser::showPreview(const MatchSummary& match, const MatchRecord& record) {
    const bool withholds = hideResults_->isChecked();
    MatchPreview::Content content{
        .match = match,
        .tags = match.tags,
        .result = withholds ? QString() : resultText(match),
        .comment = withholds ? QString() : QString::fromStdString(record.match.tree.comment(MoveTree::kRoot)),
        .framing = framingOf(record.header(), record.homeSeat())};
    content.tags.removeAll(kFavourite);
    try {
        content.shown = navigator_.workspace().fairPlay().preview(record, withholds);
        preview_->showMatch(content);
    } catch (const Refusal& refusal) {
        preview_->showNote(reasonText(refusal.reason()));
    }
}

void MatchBrowser::watch() {
    const std::optional<MatchSummary> match = selectedMatch();
    std::vector<Seat> seats;
    if (!match || !tryOpening(this, library_.folder().filePath(match->path),
                              [&] { seats = parseMatch(library_.read(match->path)).header().seats; })) {
        return;
    }
    QStringList names;
    for (const Seat seat : seats) {
        names += lookOf(*match->game).seatName(seat);
    }
    const QString question = Tr::tr("Whose side do you want to watch from? You will see only what that player saw, and "
                                    "learn the result at the end.");
    const int chosen = lookOf(*match->game).bottomSeats(seats).size() <= 1 ? 0 : choose(this, question, names);
    if (ReplayPage* studio = chosen < 0 ? nullptr : openFromLibrary(navigator_, match->path)) {
        studio->watchAs(seats[chosen]);
    }
}

void MatchBrowser::toggleFavourites(const std::vector<qint64>& ids) {
    const bool areAll = askIndex(sharedTagsOf, ids).contains(kFavourite);
    changeTags(askIndex(pathsOf, ids), areAll ? QStringList() : QStringList{kFavourite}, {kFavourite});
}

/// The field holds the tags that all of the selection have, so that each game keeps its others.
void MatchBrowser::editTags() {
    const QStringList paths = askIndex(pathsOf, selectedIds());
    QStringList shared = askIndex(sharedTagsOf, selectedIds());
    shared.removeAll(kFavourite);
    const QString shown = shared.join(", ");
    const auto typed =
        askName(this, Tr::tr("Tags, separated by commas"), shown, static_cast<int>(shown.size()) + kLongestComment);
    if (typed && typed != shown) {
        changeTags(paths, parseTags(*typed), shared);
    }
}

void MatchBrowser::changeTags(const QStringList& paths, const QStringList& added, const QStringList& removed) {
    const auto work = [&](const Progress& progress) { library_.changeTags(paths, added, removed, progress); };
    trySaving(this, {}, [&] { runWithProgress(this, Tr::tr("Saving…"), work); });
    model_.reloadRows();
    showSelection();
    emit tagsChanged();
}

void MatchBrowser::exportSelected() {
    // The formats on offer go by the first and the last. Any game between that one cannot hold is reported.
    const std::vector<int> rows = selectedRows();
    const auto first = model_.summaryAt(rows.front());
    const auto last = model_.summaryAt(rows.back());
    exportInteractively(this, library_, askIndex(pathsOf, selectedIds()),
                        first && last && first->game == last->game ? first->game : nullptr);
}

void MatchBrowser::removeSelected() {
    // The list may be reloaded while the question is open, so the choice is held by path.
    const QStringList paths = askIndex(pathsOf, selectedIds());
    const auto count = static_cast<int>(paths.size());
    const QStringList collections = collections_;
    const QString question =
        collections.isEmpty()
            ? Tr::tr("Delete %n game(s) for good?", nullptr, count)
            : Tr::tr("Delete %n game(s) from this collection? A game that no other collection has is gone for good.",
                     nullptr, count);
    if (count == 0 || !confirm(this, question, Tr::tr("Delete"))) {
        return;
    }
    std::vector<FileProblem> problems;
    const auto work = [&](const Progress& progress) { problems = library_.remove(paths, collections, progress); };
    trySaving(this, {}, [&] { runWithProgress(this, Tr::tr("Deleting…"), work); });
    emit gamesChanged();
    if (!problems.empty()) {
        listProblems(this, Tr::tr("Some games could not be deleted."), problems);
    }
}

} // namespace zhanqi
