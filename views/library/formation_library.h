#pragma once

#include "core/formats/records.h"
#include "views/game_look.h"

#include <QAbstractListModel>
#include <QDir>
#include <QSettings>

namespace zhanqi {

/// One game's formations: the user's, a file each in a folder, and then our starters, which cannot be changed.
/// Whatever writes throws Refusal, and then has changed nothing.
class FormationLibrary : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { SearchRole = Qt::UserRole, NotesRole };
    static constexpr QSize kThumbnailSize{84, 72};

    FormationLibrary(const Game& game, const QString& folder, QSettings& settings);

    const Game& game() const { return look_.game(); }
    /// Files in the folder that cannot be read, and why. They are left where they are.
    const std::vector<FileProblem>& unreadable() const { return unreadable_; }

    /// With a starter's name and notes in the current language.
    FormationRecord record(int row) const;
    bool isStarter(int row) const { return entries_[row].path.startsWith(':'); }
    bool isDraft(int row) const { return entries_[row].record.isDraft(); }

    /// Each returns the row.
    int add(const FormationRecord& record);
    int undoRemove();
    void replace(int row, const FormationRecord& record);
    void remove(int row);
    bool canUndoRemove() const { return !removed_.empty(); }

    /// -1 for none.
    int defaultRow() const;
    void setDefaultRow(int row);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        QString path;
        FormationRecord record;
        mutable QPixmap thumbnail;
    };

    void load(const QDir& folder, QDir::SortFlags order);
    int insert(const Entry& entry);
    void announceAll();
    QString defaultKey() const;
    QString label(int row) const;

    const GameLook& look_;
    QDir folder_;
    QSettings& settings_;
    std::vector<Entry> entries_;
    std::vector<Entry> removed_;
    std::vector<FileProblem> unreadable_;
};

} // namespace zhanqi
