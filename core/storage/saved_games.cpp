#include "core/storage/saved_games.h"

#include "core/formats/files.h"
#include "core/formats/ini_file.h"
#include "core/formats/match_json.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

QString moveAside(const QString& path) {
    const QFileInfo old(path);
    QString aside = old.dir().filePath(stampedName(old.baseName().replace("current", "unreadable")) + ".zqm");
    if (QFile file(path); !file.rename(aside)) {
        throw Refusal(Code::CannotWrite, {file.errorString().toStdString()});
    }
    return aside;
}

} // namespace

SavedGames::SavedGames(const QDir& folder) : folder_(folder) {
    for (SaveSlot& slot : SaveSlot::takeAllWithGames(folder)) {
        try {
            const Game* game = &readMatch(slot.gamePath()).game();
            slots_.try_emplace(game, std::move(slot));
        } catch (const Refusal& refusal) {
            unreadable_.emplace_back(std::move(slot), refusal.reason());
        }
    }
    if (slots_.empty()) {
        spare_ = SaveSlot::takeEmpty(folder);
    }
    isWritable_ = (spare_ ? *spare_ : slots_.begin()->second).isWritable();
}

bool SavedGames::holds(int number) const {
    return (spare_ && spare_->number() == number) ||
           std::ranges::any_of(slots_, [=](const auto& entry) { return entry.second.number() == number; }) ||
           std::ranges::any_of(unreadable_, [=](const auto& entry) { return entry.first.number() == number; });
}

bool SavedGames::hasCompany() const {
    return !std::ranges::all_of(SaveSlot::busyNumbers(folder_), [this](int number) { return holds(number); });
}

QString SavedGames::pathOf(const Game& game) const {
    return slots_.contains(&game) ? slots_.at(&game).gamePath() : QString();
}

const Game* SavedGames::latest() const {
    const auto written = [](const auto& entry) { return QFileInfo(entry.second.gamePath()).lastModified(); };
    const auto last = std::ranges::max_element(slots_, std::less(), written);
    return last != slots_.end() && has(*last->first) ? last->first : nullptr;
}

std::map<QString, MatchRecord> SavedGames::unfinishedIn(const QDir& folder) {
    std::map<QString, MatchRecord> all;
    for (const QString& name : QDir(folder.path()).entryList({"current*.zqm"})) {
        try {
            if (MatchRecord record = readMatch(folder.filePath(name)); !record.match.refereeAtEnd().isOver()) {
                all.emplace(folder.filePath(name), std::move(record));
            }
        } catch (const Refusal&) {
            // Whoever takes it up says why.
        }
    }
    return all;
}

SaveSlot& SavedGames::slotOf(const Game& game) {
    if (!slots_.contains(&game)) {
        slots_.emplace(&game, spare_ ? std::move(*spare_) : SaveSlot::takeEmpty(folder_));
        spare_.reset();
    }
    return slots_.at(&game);
}

void SavedGames::save(const MatchRecord& record) {
    writeBytesInFolder(slotOf(record.game()).claimGamePath(), matchBytes(record));
}

void SavedGames::forget(const Game& game) {
    deleteFile(slotOf(game).claimGamePath());
    spare_ = std::move(slots_.extract(&game).mapped());
}

QString SavedGames::setAside(const Game& game) {
    return moveAside(slotOf(game).gamePath());
}

std::vector<SavedGames::Unreadable> SavedGames::setUnreadableAside() {
    std::vector<Unreadable> reports;
    for (const auto& [slot, reason] : std::exchange(unreadable_, {})) {
        try {
            reports.push_back({reason, moveAside(slot.gamePath())});
        } catch (const Refusal&) {
            // It is safe where it is, since no slot with a file in it is taken for a new game.
            reports.push_back({reason, slot.gamePath()});
        }
    }
    return reports;
}

std::vector<SaveSlot> SavedGames::takeLeft() const {
    std::vector<SaveSlot> left = SaveSlot::takeAllWithGames(folder_);
    // Where locks cannot be written, our own slots look free too.
    std::erase_if(left, [this](const SaveSlot& slot) { return holds(slot.number()); });
    return left;
}

} // namespace zhanqi
