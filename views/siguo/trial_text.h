#pragma once

#include "core/siguo/player/formation_trial.h"

#include <QStringList>

/// The trial of a formation, put into words. Each requires a game.
namespace zhanqi::siguo {

QString trialScoreText(const Tally& tally);
QString trialIntervalText(const Tally& tally);
QString whenKnownText(const Tally& tally);
/// A line for each way to lose, beside what other formations suffer.
QStringList fatesText(const FormationTrial& trial);
QString swapText(const Formation& formation, const Swap& swap);

} // namespace zhanqi::siguo
