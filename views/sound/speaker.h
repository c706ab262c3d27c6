#pragma once

#include <QByteArray>

namespace zhanqi {

inline constexpr int kSampleRate = 44'100;
/// How long a device is kept after a sound should have ended.
inline constexpr int kSpareMilliseconds = 300;

} // namespace zhanqi

/// The one function of the module zhanqi-speaker, which alone links the audio system and is loaded on first use.
/// It plays mono 16-bit samples without waiting, if there is a device for them.
extern "C" Q_DECL_EXPORT void zhanqiPlaySamples(const QByteArray& samples);
