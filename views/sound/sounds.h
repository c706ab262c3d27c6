#pragma once

#include <QByteArray>

namespace zhanqi {

enum class Sound { Move, Win, Loss, Trade, Reveal, Alarm, Clock, GameEnd };

/// Mono, 16 bits, at kSampleRate.
QByteArray synthesise(Sound sound, double loudness);

/// In percent; 0 is silence, and then the audio system is never loaded.
void setVolume(int volume);
/// Silent without the module of speaker.h, and without an audio device.
void playSound(Sound sound);

} // namespace zhanqi
