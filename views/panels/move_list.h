#pragma once

#include "views/game/game_look.h"
#include "views/text/tr.h"

#include <QAbstractListModel>
#include <QIcon>
#include <QListView>

namespace zhanqi {

/// One line of play. Row 0 is the start, so a row's index is the number of entries played.
class MoveListModel : public QAbstractListModel {
public:
    struct Row {
        Ply ply;
        /// The position after it, as the viewpoint knew it.
        std::shared_ptr<const Snapshot> seen;
        bool lostOnTime = false;
        bool hasComment = false;
        bool hasAlternatives = false;
        /// What a review made of it, in a word.
        Text remark;
        bool isPraised = false;
    };

    using QAbstractListModel::QAbstractListModel;

    void setLine(const GameLook& look, const std::vector<QColor>& colours, std::vector<Row> rows);
    void append(Row row);
    void setHasComment(int row, bool hasComment);
    /// For a new language.
    void reword();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void number(const Row& row);
    QString prefixOf(int row) const;
    QString summaryOf(int row) const;
    QString textOf(int row) const;

    const GameLook* look_ = nullptr;
    QList<QIcon> emblems_;
    std::vector<Row> rows_;
    /// By row: the moves so far, as players count them.
    std::vector<int> numbers_;
    /// By row, as they are asked for: wording a move can take deduction.
    mutable QHash<int, QString> summaries_;
};

QListView* makeMoveList(MoveListModel* model);

} // namespace zhanqi
