#include "core/library/formation_library.h"

#include "core/formats/files.h"
#include "core/formats/formation_json.h"

#include <QUuid>

namespace zhanqi {

FormationLibrary::FormationLibrary(const Game& game, const QString& folder, QSettings& settings)
    : game_(game), folder_(folder), settings_(settings) {
    load(folder_, QDir::Time);
    load(":/formations/" + QString::fromStdString(game.info().id), QDir::Name);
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
        record.extras.remove("translations");
    }
    return record;
}

Formation FormationLibrary::usual() const {
    int row = defaultRow();
    for (int next = 0; row < 0; ++next) {
        row = isStarter(next) ? next : -1;
    }
    return record(row).formation;
}

int FormationLibrary::rowOf(const Formation& formation) const {
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.record.formation == formation; });
    return found == entries_.end() ? -1 : static_cast<int>(found - entries_.begin());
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

bool FormationLibrary::isDefault(int row) const {
    return entries_[row].path.endsWith('/' + settings_.value(defaultKey()).toString()) && !isDraft(row);
}

int FormationLibrary::defaultRow() const {
    for (int row = 0; row < rowCount(); ++row) {
        if (isDefault(row)) {
            return row;
        }
    }
    return -1;
}

void FormationLibrary::setDefaultRow(int row) {
    settings_.setValue(defaultKey(), row < 0 ? QString() : QFileInfo(entries_[row].path).fileName());
    if (!entries_.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

int FormationLibrary::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

} // namespace zhanqi
