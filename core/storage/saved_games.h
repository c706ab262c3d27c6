#pragma once

#include "core/record/records.h"
#include "core/storage/save_slot.h"

#include <QFile>

namespace zhanqi {

/// The files of this copy's running games: one at most for each game.
class SavedGames {
public:
    /// Takes the first saved game of each that no other copy has.
    explicit SavedGames(const QDir& folder);

    /// Whether another copy of the program is using the folder.
    bool hasCompany() const;
    bool isWritable() const { return isWritable_; }
    bool has(const Game& game) const { return QFile::exists(pathOf(game)); }
    /// Empty if the game has no file.
    QString pathOf(const Game& game) const;
    /// The one that was played last, or null.
    const Game* latest() const;

    /// The unfinished games of every copy, and those left behind, by path. One that cannot be read is passed over.
    std::map<QString, MatchRecord> allUnfinished() const { return unfinishedIn(folder_); }
    static std::map<QString, MatchRecord> unfinishedIn(const QDir& folder);

    /// The next three throw Refusal.
    void save(const MatchRecord& record);
    void forget(const Game& game);
    /// Moves a file that cannot be read whole out of the way of the next save, and returns where it went.
    QString setAside(const Game& game);

    struct Unreadable {
        Reason reason;
        QString keptAs;
    };
    /// Does the same with the files that did not even tell which game they are of.
    std::vector<Unreadable> setUnreadableAside();

    /// The further games that other copies left behind.
    std::vector<SaveSlot> takeLeft() const;
    /// Makes one of them the running game. The one that was is left for a later start.
    void switchTo(const Game& game, SaveSlot slot) { slots_.insert_or_assign(&game, std::move(slot)); }

private:
    /// Takes one for the game if it has none.
    SaveSlot& slotOf(const Game& game);
    bool holds(int number) const;

    QDir folder_;
    std::map<const Game*, SaveSlot> slots_;
    std::vector<std::pair<SaveSlot, Reason>> unreadable_;
    /// An empty one. A copy that has no game holds it all the same, so that other copies know of it.
    std::optional<SaveSlot> spare_;
    bool isWritable_ = false;
};

} // namespace zhanqi
