#include "views/sound/speaker.h"

#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QTimer>

void zhanqiPlaySamples(const QByteArray& samples) {
    if (QMediaDevices::audioOutputs().isEmpty()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(zhanqi::kSampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);

    auto* sink = new QAudioSink(format, qApp);
    auto* source = new QBuffer(sink);
    source->setData(samples);
    source->open(QIODevice::ReadOnly);
    sink->start(source);
    // The sink goes when its time is up, whatever state it reports, so that none is left to wake an idle program.
    const auto milliseconds = static_cast<int>(format.durationForBytes(static_cast<int>(samples.size())) / 1000);
    QTimer::singleShot(milliseconds + zhanqi::kSpareMilliseconds, sink, &QObject::deleteLater);
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, sink, [sink] { delete sink; });
}
