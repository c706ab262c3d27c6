#include "core/storage/save_slot.h"

#include "core/game/reason.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

QString fileName(const QString& stem, int number, const QString& suffix) {
    return (number == 1 ? stem : stem + '-' + QString::number(number)) + suffix;
}

QString lockPath(const QDir& folder, int number) {
    return folder.filePath(fileName("desk", number, ".lock"));
}

/// The slots that have such a file.
std::set<int> numbersOf(const QDir& folder, const QString& stem, const QString& suffix) {
    std::set<int> numbers;
    for (const QString& name : QDir(folder.path()).entryList({stem + '*' + suffix})) {
        const int number = std::max(1, name.chopped(suffix.size()).section('-', 1).toInt());
        if (name == fileName(stem, number, suffix)) {
            numbers.insert(number);
        }
    }
    return numbers;
}

} // namespace

SaveSlot::SaveSlot(const QDir& folder, int number)
    : folder_(folder.path()), number_(number), lock_(lockPath(folder, number)),
      gameWritten_(QFileInfo(gamePath()).lastModified()) {}

std::vector<SaveSlot> SaveSlot::takeAllWithGames(const QDir& folder) {
    std::vector<SaveSlot> taken;
    for (const int number : numbersOf(folder, "current", ".zqm")) {
        if (SaveSlot slot(folder, number); slot.isFree()) {
            taken.push_back(std::move(slot));
        }
    }
    return taken;
}

SaveSlot SaveSlot::takeEmpty(const QDir& folder) {
    for (int number = 1;; ++number) {
        if (SaveSlot slot(folder, number); slot.isFree() && !slot.gameWritten_.isValid()) {
            return slot;
        }
    }
}

std::set<int> SaveSlot::busyNumbers(const QDir& folder) {
    std::set<int> numbers = numbersOf(folder, "desk", ".lock");
    std::erase_if(numbers, [&](int number) { return SaveSlot(folder, number).isFree(); });
    return numbers;
}

QString SaveSlot::gamePath() const {
    return folder_.filePath(fileName("current", number_, ".zqm"));
}

QString SaveSlot::claimGamePath() {
    if (!isWritable()) {
        SaveSlot again(folder_, number_);
        *this = again.isFree() && again.gameWritten_ == gameWritten_ ? std::move(again) : takeEmpty(folder_);
    }
    if (!isWritable()) {
        throw Refusal(Code::DataFolderNotWritable);
    }
    return gamePath();
}

} // namespace zhanqi
