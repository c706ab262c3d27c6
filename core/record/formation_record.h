#pragma once

#include "core/game/game.h"

#include <QJsonObject>
#include <QStringList>

namespace zhanqi {

/// A formation with all else that its file holds.
struct FormationRecord {
    const Game* game = nullptr;
    /// May be a draft.
    Formation formation;
    QString name;
    QString notes;
    /// The keys that this version has no use for, written back as they came.
    QJsonObject extras;
    QStringList tags;

    bool isDraft() const { return game->setUp().unfinished(formation).has_value(); }
    /// Throws Refusal for one that no rules allow.
    Snapshot snapshot(Seat seat = 0) const { return game->setUp().picture(formation, seat); }
};

} // namespace zhanqi
