#pragma once

#include <QByteArray>

namespace zhanqi {

inline constexpr int kSampleRate = 44'100;

} // namespace zhanqi

/// The one function of the module zhanqi-speaker, which alone links Qt Multimedia and is loaded on first use.
/// It plays mono 16-bit samples without waiting, if there is a device for them.
extern "C" Q_DECL_EXPORT void zhanqiPlaySamples(const QByteArray& samples);
