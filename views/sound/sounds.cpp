#include "views/sound/sounds.h"

#include "views/sound/speaker.h"

#include <QCoreApplication>
#include <QLibrary>

#include <cmath>
#include <numbers>

namespace zhanqi {
namespace {

int volumeInUse = 0;

/// Something struck: a tone and one overtone, which die away.
struct Stroke {
    double at;
    double pitch;
    double overtone;
    /// Seconds in which it falls to about a third.
    double decay;
};

std::vector<Stroke> strokesOf(Sound sound) {
    const auto wood = [](double at, double pitch) { return Stroke{at, pitch, 2.76, 0.014}; };
    const auto pluck = [](double at, double pitch) { return Stroke{at, pitch, 2, 0.11}; };
    const auto gong = [](double at, double pitch) { return Stroke{at, pitch, 2.41, 0.33}; };
    switch (sound) {
    case Sound::Move: return {wood(0, 620), wood(0.004, 1130)};
    case Sound::Win: return {wood(0, 620), pluck(0.05, 587), pluck(0.15, 880)};
    case Sound::Loss: return {wood(0, 420), pluck(0.05, 294), pluck(0.17, 220)};
    case Sound::Trade: return {wood(0, 620), wood(0.08, 520), pluck(0.09, 330)};
    case Sound::Reveal: return {pluck(0, 440), pluck(0.1, 587), gong(0.2, 740)};
    case Sound::Alarm: return {gong(0, 392), gong(0.17, 392)};
    case Sound::Clock: return {wood(0, 1560)};
    case Sound::GameEnd: break;
    }
    return {pluck(0, 294), pluck(0.13, 330), pluck(0.26, 440), gong(0.39, 587), gong(0.39, 147)};
}

} // namespace

QByteArray synthesise(Sound sound, double loudness) {
    constexpr double kDecaysHeard = 6;
    constexpr double kAttack = 0.0015;
    // A device may drop the end of what it is given, so silence follows.
    constexpr double kTail = 0.25;
    constexpr double kPeakOfOneStroke = 7500;
    std::vector<std::int16_t> samples;
    for (const Stroke& stroke : strokesOf(sound)) {
        const auto first = static_cast<std::size_t>(stroke.at * kSampleRate);
        const auto length = static_cast<std::size_t>(kDecaysHeard * stroke.decay * kSampleRate);
        samples.resize(std::max(samples.size(), first + length + static_cast<std::size_t>(kTail * kSampleRate)));
        for (std::size_t at = 0; at < length; ++at) {
            const double time = static_cast<double>(at) / kSampleRate;
            const double fade = std::exp(-time / stroke.decay);
            const double phase = 2 * std::numbers::pi * stroke.pitch * time;
            const double wave = std::sin(phase) + 0.45 * fade * std::sin(stroke.overtone * phase);
            samples[first + at] +=
                static_cast<std::int16_t>(kPeakOfOneStroke * loudness * std::min(1.0, time / kAttack) * fade * wave);
        }
    }
    return {reinterpret_cast<const char*>(samples.data()), 2 * std::ssize(samples)};
}

void setVolume(int volume) {
    volumeInUse = volume;
}

void playSound(Sound sound) {
    if (volumeInUse == 0) {
        return;
    }
    static const auto play = reinterpret_cast<decltype(&zhanqiPlaySamples)>(
        QLibrary::resolve(QCoreApplication::applicationDirPath() + "/" ZHANQI_SPEAKER, "zhanqiPlaySamples"));
    if (play != nullptr) {
        // The ear hears loudness on a curve.
        play(synthesise(sound, std::pow(volumeInUse / 100.0, 2)));
    }
}

} // namespace zhanqi
