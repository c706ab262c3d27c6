#include "views/library/formation_list_model.h"

#include "views/library/formation_entry.h"
#include "views/library/library_text.h"
#include "views/style/appearance.h"
#include "views/text/tr.h"

#include <QTextDocument>

namespace zhanqi {
namespace {

constexpr int kLongestShown = 400;

} // namespace

FormationListModel::FormationListModel(FormationLibrary& library) : library_(library) {
    QIdentityProxyModel::setSourceModel(&library);
    whenRestyled(this, [this] {
        thumbnails_.clear();
        showAnew();
    });
}

void FormationListModel::showAnew() {
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
    }
}

void FormationListModel::setRecords(const FormationRecords& records) {
    records_ = records;
    showAnew();
}

QStringList FormationListModel::tags() const {
    QStringList all;
    for (int row = 0; row < rowCount(); ++row) {
        all += library_.record(row).tags;
    }
    all = parseTags(all.join(','));
    all.sort(Qt::CaseInsensitive);
    return all;
}

QString FormationListModel::details(const FormationRecord& record) const {
    const Tally own = records_.of(record.formation);
    QStringList lines{own.games() > 0 ? Tr::tr("Your games: %1").arg(tallyText(own)) : QString(),
                      tagsText(parseTags(record.tags.join(','))), record.notes.left(kLongestShown).simplified()};
    return joinParts(lines, "\n");
}

QString FormationListModel::label(int row, const QString& name) const {
    const QString given = name.left(kLongestShown).simplified();
    QString shown = given.isEmpty() ? Tr::tr("Unnamed") : given;
    if (library_.isDraft(row)) {
        return Tr::tr("%1 (draft)").arg(shown);
    }
    return library_.isDefault(row) ? Tr::tr("%1 (default)").arg(shown) : shown;
}

QVariant FormationListModel::data(const QModelIndex& index, int role) const {
    // A starter's words are read from its file.
    const bool needsWords = role == Qt::DisplayRole || role == FormationDelegate::kDetailsRole || role == SearchRole;
    const FormationRecord record = needsWords ? wordedFormation(library_, index.row()) : library_.record(index.row());
    switch (role) {
    case Qt::DisplayRole: return label(index.row(), record.name);
    case FormationDelegate::kDetailsRole: return details(record);
    case SearchRole: return label(index.row(), record.name) + '\n' + record.notes + '\n' + record.tags.join(' ');
    case TagsRole: return '\n' + parseTags(record.tags.join(',')).join('\n') + '\n';
    case GamesRole: return records_.of(record.formation).games();
    case ScoreRole: {
        const Tally own = records_.of(record.formation);
        return own.games() > 0 ? own.score() : -1.0;
    }
    case Qt::ToolTipRole:
        return Qt::convertFromPlainText(data(index, SearchRole).toString().left(kLongestShown).trimmed(),
                                        Qt::WhiteSpaceNormal);
    case Qt::DecorationRole:
        if (!thumbnails_.contains(record.formation)) {
            thumbnails_[record.formation] = formationThumbnail(record);
        }
        return thumbnails_[record.formation];
    default: return {};
    }
}

} // namespace zhanqi
