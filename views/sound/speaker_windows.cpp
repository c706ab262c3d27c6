#include "views/sound/speaker.h"

#include <qt_windows.h>

#include <mmsystem.h>
#include <thread>

namespace {

void playToTheEnd(QByteArray samples) {
    constexpr WORD kSampleBytes = 2;
    const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                              .nChannels = 1,
                              .nSamplesPerSec = zhanqi::kSampleRate,
                              .nAvgBytesPerSec = zhanqi::kSampleRate * kSampleBytes,
                              .nBlockAlign = kSampleBytes,
                              .wBitsPerSample = 8 * kSampleBytes};
    HWAVEOUT device = nullptr;
    if (waveOutOpen(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) {
        return;
    }
    WAVEHDR header{.lpData = samples.data(), .dwBufferLength = static_cast<DWORD>(samples.size())};
    waveOutPrepareHeader(device, &header, sizeof header);
    waveOutWrite(device, &header, sizeof header);
    // The device is let go when the time is up, whatever it reports, since it may have been unplugged.
    Sleep(1000 * header.dwBufferLength / format.nAvgBytesPerSec + zhanqi::kSpareMilliseconds);
    waveOutReset(device);
    waveOutUnprepareHeader(device, &header, sizeof header);
    waveOutClose(device);
}

} // namespace

// PlaySound would cut off the sound before. Opening a device takes a while, so each sound has a thread.
void zhanqiPlaySamples(const QByteArray& samples) {
    std::thread(playToTheEnd, samples).detach();
}
