#pragma once

#include "core/record/records.h"

#include <QIODevice>

namespace zhanqi::gomoku {

inline constexpr qint64 kMaxRifBytes = qint64{256} * 1024 * 1024;

/// In MatchRecord::extras.
inline constexpr auto kRenjuNetKey = "renjuNet";

/// See GamePlugin::upgrade.
void upgradeRenjuNetMatch(MatchRecord& record, int version);
bool beginsLikeRif(const QByteArray& head);
/// Visits the games of a RenjuNet database. Throws Refusal where the XML breaks, after visiting the games before it.
void visitRifGames(QIODevice& file, const ReadOptions& options, const MatchVisitor& visit,
                   const Progress& progress = {});

} // namespace zhanqi::gomoku
