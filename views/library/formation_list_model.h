#pragma once

#include "core/formats/formation_library.h"

#include <QIdentityProxyModel>
#include <QPixmap>

namespace zhanqi {

/// The names, notes and thumbnails of a library's formations. It cannot change the library.
class FormationListModel : public QIdentityProxyModel {
public:
    enum Role { SearchRole = Qt::UserRole, NotesRole };
    static constexpr QSize kThumbnailSize{84, 72};

    explicit FormationListModel(FormationLibrary& library);

    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString label(int row, const QString& name) const;

    const FormationLibrary& library_;
    mutable std::map<Formation, QPixmap> thumbnails_;
};

} // namespace zhanqi
