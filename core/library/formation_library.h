#pragma once

#include "core/record/records.h"

#include <QAbstractListModel>
#include <QDir>
#include <QSettings>

namespace zhanqi {

/// One game's formations: the user's, a file each in a folder, and then our starters, which cannot be changed.
/// Whatever writes throws Refusal, and then has changed nothing.
class FormationLibrary : public QAbstractListModel {
public:
    FormationLibrary(const Game& game, const QString& folder, QSettings& settings);

    const Game& game() const { return game_; }
    /// Files in the folder that cannot be read, and why. They are left where they are.
    const std::vector<FileProblem>& unreadable() const { return unreadable_; }

    /// A starter has its name and notes in English. Its file has translations of them.
    FormationRecord record(int row) const;
    const QString& pathOf(int row) const { return entries_[row].path; }
    bool isStarter(int row) const { return entries_[row].path.startsWith(':'); }
    bool isDraft(int row) const { return entries_[row].record.isDraft(); }

    /// The default one, or else the first starter.
    Formation usual() const;
    /// The row of one that is laid out the same, or -1.
    int rowOf(const Formation& formation) const;

    /// Each returns the row.
    int add(const FormationRecord& record);
    int undoRemove();
    void replace(int row, const FormationRecord& record);
    void remove(int row);
    bool canUndoRemove() const { return !removed_.empty(); }

    /// -1 for none.
    int defaultRow() const;
    bool isDefault(int row) const;
    void setDefaultRow(int row);

    int rowCount(const QModelIndex& parent = {}) const override;
    /// It is a model only so that rows can be followed. FormationListModel has what is shown.
    QVariant data(const QModelIndex& /*index*/, int /*role*/) const override { return {}; }

private:
    struct Entry {
        QString path;
        FormationRecord record;
    };

    void load(const QDir& folder, QDir::SortFlags order);
    int insert(const Entry& entry);
    QString defaultKey() const;

    const Game& game_;
    QDir folder_;
    QSettings& settings_;
    std::vector<Entry> entries_;
    std::vector<Entry> removed_;
    std::vector<FileProblem> unreadable_;
};

} // namespace zhanqi
