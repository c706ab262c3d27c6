#include "views/library/formation_library.h"

#include "core/formats/files.h"
#include "core/formats/formation_json.h"
#include "views/board/board_picture.h"
#include "views/style/appearance.h"
#include "views/style/artwork.h"
#include "views/text/tr.h"

#include <QTextDocument>
#include <QUuid>

namespace zhanqi {
namespace {

constexpr int kLongestShown = 400;

QPixmap thumbnailOf(const FormationRecord& record) {
    const Snapshot snapshot = record.snapshot();
    Framing framing = framingOf(record);
    std::ranges::transform(snapshot.pieces, std::back_inserter(framing.closeUp), &SeenPiece::point);
    return drawPixmap(FormationLibrary::kThumbnailSize, [&](QPainter& painter) {
        paintPosition(painter, {{}, FormationLibrary::kThumbnailSize}, *lookOf(*record.game).art(framing), snapshot);
    });
}

} // namespace

FormationLibrary::FormationLibrary(const Game& game, const QString& folder, QSettings& settings)
    : look_(lookOf(game)), folder_(folder), settings_(settings) {
    load(folder_, QDir::Time);
    load(":/formations/" + QString::fromStdString(game.info().id), QDir::Name);
    whenRestyled(this, [this] {
        for (const Entry& entry : entries_) {
            entry.thumbnail = {};
        }
        announceAll();
    });
}

void FormationLibrary::load(const QDir& folder, QDir::SortFlags order) {
    for (const QString& name : folder.entryList({"*.zqf"}, QDir::Files, order)) {
        const QString path = folder.filePath(name);
        try {
            if (FormationRecord record = readFormation(path); record.game == &game()) {
                entries_.push_back({path, std::move(record)});
            }
        } catch (const Refusal& refusal) {
            unreadable_.push_back({path, refusal.reason()});
        }
    }
}

FormationRecord FormationLibrary::record(int row) const {
    FormationRecord record = entries_[row].record;
    if (isStarter(row)) {
        const QJsonValue translations = record.extras.take("translations");
        const QJsonValue words = translations[languageCode(currentLanguage())];
        record.name = words["name"].toString(record.name);
        record.notes = words["notes"].toString(record.notes);
    }
    return record;
}

int FormationLibrary::insert(const Entry& entry) {
    writeBytesInFolder(entry.path, formationBytes(entry.record));
    beginInsertRows({}, 0, 0);
    entries_.insert(entries_.begin(), entry);
    endInsertRows();
    return 0;
}

int FormationLibrary::add(const FormationRecord& record) {
    return insert({folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".zqf"), record});
}

void FormationLibrary::replace(int row, const FormationRecord& record) {
    const Entry& entry = entries_[row];
    if (QFile::exists(entry.path) && formationBytes(readFormation(entry.path)) != formationBytes(entry.record)) {
        throw Refusal(Code::ChangedElsewhere);
    }
    writeBytesInFolder(entries_[row].path, formationBytes(record));
    entries_[row].record = record;
    entries_[row].thumbnail = {};
    emit dataChanged(index(row), index(row));
}

void FormationLibrary::remove(int row) {
    deleteFile(entries_[row].path);
    beginRemoveRows({}, row, row);
    removed_.push_back(entries_[row]);
    entries_.erase(entries_.begin() + row);
    endRemoveRows();
}

int FormationLibrary::undoRemove() {
    const int row = insert(removed_.back());
    removed_.pop_back();
    return row;
}

QString FormationLibrary::defaultKey() const {
    return QString::fromStdString(game().info().id) + "/defaultFormation";
}

int FormationLibrary::defaultRow() const {
    const QString ending = '/' + settings_.value(defaultKey()).toString();
    for (int row = 0; row < rowCount(); ++row) {
        if (entries_[row].path.endsWith(ending) && !isDraft(row)) {
            return row;
        }
    }
    return -1;
}

void FormationLibrary::setDefaultRow(int row) {
    settings_.setValue(defaultKey(), row < 0 ? QString() : QFileInfo(entries_[row].path).fileName());
    announceAll();
}

void FormationLibrary::announceAll() {
    if (!entries_.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

int FormationLibrary::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QString FormationLibrary::label(int row) const {
    const QString given = record(row).name.left(kLongestShown).simplified();
    QString name = given.isEmpty() ? Tr::tr("Unnamed") : given;
    if (isDraft(row)) {
        return Tr::tr("%1 (draft)").arg(name);
    }
    const bool isDefault = entries_[row].path.endsWith('/' + settings_.value(defaultKey()).toString());
    return isDefault ? Tr::tr("%1 (default)").arg(name) : name;
}

QVariant FormationLibrary::data(const QModelIndex& index, int role) const {
    const Entry& entry = entries_[index.row()];
    switch (role) {
    case Qt::DisplayRole: return label(index.row());
    case NotesRole: return record(index.row()).notes.left(kLongestShown).simplified();
    case SearchRole: return label(index.row()) + '\n' + record(index.row()).notes;
    case Qt::ToolTipRole:
        return Qt::convertFromPlainText(data(index, SearchRole).toString().left(kLongestShown).trimmed(),
                                        Qt::WhiteSpaceNormal);
    case Qt::DecorationRole:
        if (entry.thumbnail.isNull()) {
            entry.thumbnail = thumbnailOf(entry.record);
        }
        return entry.thumbnail;
    default: return {};
    }
}

} // namespace zhanqi
