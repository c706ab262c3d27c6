#include "views/library/match_library.h"

#include "views/game/narration.h"
#include "views/game/player_text.h"
#include "views/style/appearance.h"
#include "views/text/tr.h"

#include <QStringMatcher>

#include <numeric>

namespace zhanqi {
namespace {

/// What the result meant for the person, in a game that one person played.
QString ownResult(const MatchSummary& match) {
    if (std::ranges::count_if(match.players, &Participant::person) != 1 || match.result->winners.empty() ||
        match.result->isShared) {
        return {};
    }
    const bool won = std::ranges::any_of(match.result->winners, [&](Seat seat) { return match.players[seat].person; });
    return " · " + (won ? Tr::tr("Victory") : Tr::tr("Defeat"));
}

} // namespace

MatchLibrary::MatchLibrary(MatchFolder folder) : folder_(std::move(folder)) {
    whenRestyled(this, [this] {
        if (!entries_.empty() || isLoading()) {
            refresh();
        }
        emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
    });
}

void MatchLibrary::describe(Entry& entry) {
    const MatchSummary& match = entry.summary;
    const GameLook& look = lookOf(*match.game);
    QStringList names = participantNames(match.players);
    names.removeAll(QString());
    names.removeDuplicates();
    entry.cells = {QDateTime::fromMSecsSinceEpoch(match.date).toString("yyyy-MM-dd HH:mm"),
                   look.title(),
                   look.rulesName(match.rules),
                   names.join(" · "),
                   match.result ? resultText(look, *match.result) + ownResult(match) : Tr::tr("Unfinished"),
                   QString::number(match.moves)};
    entry.searchText = QStringList(entry.cells.begin(), entry.cells.end()).join('\n').toCaseFolded();
}

void MatchLibrary::refresh() {
    using Listed = std::pair<std::vector<Entry>, std::vector<FileProblem>>;
    listing_.start(
        [folder = folder_](const std::stop_token& stop) {
            FolderListing listing = folder.list(stop);
            Listed result;
            result.second = std::move(listing.problems);
            for (std::size_t at = 0; at < listing.matches.size() && !stop.stop_requested(); ++at) {
                describe(result.first.emplace_back(Entry{std::move(listing.matches[at])}));
            }
            return result;
        },
        [this](Listed result) {
            beginResetModel();
            std::tie(entries_, unreadable_) = std::move(result);
            sortEntries();
            selectRows();
            endResetModel();
        },
        [this](const Reason& reason) {
            beginResetModel();
            unreadable_ = {{folder_.pathOf({}), reason}};
            endResetModel();
        });
}

void MatchLibrary::sortEntries() {
    order_.resize(entries_.size());
    std::iota(order_.begin(), order_.end(), 0);
    const auto before = [this](const Entry& a, const Entry& b) {
        if (sortColumn_ == LengthColumn && a.summary.moves != b.summary.moves) {
            return a.summary.moves < b.summary.moves;
        }
        const int byText =
            sortColumn_ == DateColumn ? 0 : a.cells[sortColumn_].compare(b.cells[sortColumn_], Qt::CaseInsensitive);
        return byText == 0 ? a.summary.date < b.summary.date : byText < 0;
    };
    std::ranges::stable_sort(order_, [&](int a, int b) {
        return sortOrder_ == Qt::AscendingOrder ? before(entries_[a], entries_[b]) : before(entries_[b], entries_[a]);
    });
}

void MatchLibrary::selectRows() {
    rows_ = order_;
    for (const QString& word : words_) {
        const QStringMatcher matcher(word);
        std::erase_if(rows_, [&](int at) { return matcher.indexIn(entries_[at].searchText) < 0; });
    }
}

void MatchLibrary::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortColumn_ = std::clamp<int>(column, DateColumn, LengthColumn);
    sortOrder_ = order;
    sortEntries();
    selectRows();
    endResetModel();
}

void MatchLibrary::setFilter(const QString& text) {
    beginResetModel();
    words_ = text.toCaseFolded().simplified().split(' ', Qt::SkipEmptyParts);
    selectRows();
    endResetModel();
}

void MatchLibrary::forget(const QSet<QString>& paths) {
    beginResetModel();
    std::erase_if(entries_, [&](const Entry& entry) { return paths.contains(folder_.pathOf(entry.summary.fileName)); });
    sortEntries();
    selectRows();
    endResetModel();
    if (isLoading()) {
        refresh();
    }
}

int MatchLibrary::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int MatchLibrary::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MatchLibrary::data(const QModelIndex& index, int role) const {
    return role == Qt::DisplayRole ? entries_[rows_[index.row()]].cells[index.column()] : QVariant();
}

QVariant MatchLibrary::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return std::array{Tr::later("Date"),   Tr::later("Game", "which of the games"),
                      Tr::later("Rules"),  Tr::later("Players"),
                      Tr::later("Result"), Tr::later("Moves")}[section]();
}

} // namespace zhanqi
