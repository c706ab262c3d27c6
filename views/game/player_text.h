#pragma once

#include "core/record/match_header.h"
#include "core/storage/game_choices.h"
#include "views/game/game_look.h"

#include <QStringList>

namespace zhanqi {

/// The player's name, else "You", or the computer's character or level; empty if nothing is known.
QString participantName(const Participant& player);
QStringList participantNames(const std::vector<Participant>& players);
QString levelName(int level);
/// Such as "1:05", or "2:59:30".
QString clockText(qint64 seconds);
/// Empty for a player without one.
QString styleName(const GameLook& look, const Participant& player);
/// A few words for each thing that says most about the game that those choices give.
QStringList lastChoicesText(const GameLook& look, const GameChoices& choices);
/// The time left under a limit, and otherwise the time used.
QString clockText(const MatchHeader& match, Seat player);

} // namespace zhanqi
