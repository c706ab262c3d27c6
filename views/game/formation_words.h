#pragma once

#include <QString>

namespace zhanqi {

/// What a game calls the things in its formation library, in each phrase that names them.
struct FormationWords {
    QString plural;
    QString menuTitle;
    QString search;
    QString nameQuestion;
    QString saveQuestion;
    QString ownFileType;
    /// On the buttons that begin a game, and that keep one from a replay.
    QString begin;
    QString keep;
    /// Each of these takes a name.
    QString kept;
    QString recovered;
};

} // namespace zhanqi
