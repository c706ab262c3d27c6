#pragma once

#include "core/game/snapshot.h"

#include <QByteArray>

namespace zhanqi {

enum class Sound { Move, Win, Loss, Trade, FlagShown, Check, Clock, GameEnd };

/// The one sound that tells `listener` the most about a ply. `after` is the position that follows it.
std::optional<Sound> soundOf(const Ply& ply, const Snapshot& after, Seat listener);

/// Mono, 16 bits, at kSampleRate.
QByteArray synthesise(Sound sound, double loudness);

/// In percent; 0 is silence, and then the audio system is never loaded.
void setVolume(int volume);
/// Silent in a build without Qt Multimedia, and without an audio device.
void playSound(Sound sound);

} // namespace zhanqi
