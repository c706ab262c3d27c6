#pragma once

#include "core/library/formation_explorer.h"
#include "core/library/formation_library.h"

#include <QIdentityProxyModel>
#include <QPixmap>

namespace zhanqi {

/// The names, notes and thumbnails of a library's formations. It cannot change the library.
class FormationListModel : public QIdentityProxyModel {
public:
    /// TagsRole has each tag between line ends.
    enum Role { SearchRole = Qt::UserRole + 1, TagsRole, GamesRole, ScoreRole };

    explicit FormationListModel(FormationLibrary& library);

    void setRecords(const FormationRecords& records);
    /// All that are in use, in order.
    QStringList tags() const;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void showAnew();
    QString details(const FormationRecord& record) const;
    QString label(int row, const QString& name) const;

    const FormationLibrary& library_;
    FormationRecords records_;
    mutable std::map<Formation, QPixmap> thumbnails_;
};

} // namespace zhanqi
