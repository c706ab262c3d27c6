#pragma once

#include "core/session/workspace.h"

#include <QMenu>
#include <QToolButton>

namespace zhanqi {

/// Names the person whose profile is open. Its menu changes to another, adds one, or removes one.
class ProfileButton : public QToolButton {
    Q_OBJECT

public:
    explicit ProfileButton(Workspace& workspace);

    void refresh();

signals:
    void chosen(const QString& profile);

private:
    void fillMenu();
    void addProfile();
    void removeProfile(const Profiles::Profile& profile);

    Workspace& workspace_;
    QMenu* menu_ = new QMenu(this);
};

} // namespace zhanqi
