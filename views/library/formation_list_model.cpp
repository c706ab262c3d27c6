#include "views/library/formation_list_model.h"

#include "views/board/board_picture.h"
#include "views/style/appearance.h"
#include "views/style/artwork.h"
#include "views/text/tr.h"

#include <QTextDocument>

namespace zhanqi {
namespace {

constexpr int kLongestShown = 400;

QPixmap thumbnailOf(const FormationRecord& record) {
    const Snapshot snapshot = record.snapshot();
    Framing framing = framingOf(record);
    std::ranges::transform(snapshot.pieces, std::back_inserter(framing.closeUp), &SeenPiece::point);
    return drawPixmap(FormationListModel::kThumbnailSize, [&](QPainter& painter) {
        paintPosition(painter, {{}, FormationListModel::kThumbnailSize}, *lookOf(*record.game).art(framing), snapshot);
    });
}

} // namespace

FormationListModel::FormationListModel(FormationLibrary& library) : library_(library) {
    QIdentityProxyModel::setSourceModel(&library);
    whenRestyled(this, [this] {
        thumbnails_.clear();
        if (rowCount() > 0) {
            emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
        }
    });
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
    const FormationRecord record = library_.record(index.row(), languageCode(currentLanguage()));
    switch (role) {
    case Qt::DisplayRole: return label(index.row(), record.name);
    case NotesRole: return record.notes.left(kLongestShown).simplified();
    case SearchRole: return label(index.row(), record.name) + '\n' + record.notes;
    case Qt::ToolTipRole:
        return Qt::convertFromPlainText(data(index, SearchRole).toString().left(kLongestShown).trimmed(),
                                        Qt::WhiteSpaceNormal);
    case Qt::DecorationRole:
        if (!thumbnails_.contains(record.formation)) {
            thumbnails_[record.formation] = thumbnailOf(record);
        }
        return thumbnails_[record.formation];
    default: return {};
    }
}

} // namespace zhanqi
