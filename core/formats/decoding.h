#pragma once

#include <QStringDecoder>

namespace zhanqi {

/// Throws Refusal for an encoding that Qt does not know.
QStringDecoder decoderNamed(const QString& encoding, QStringDecoder::Flags flags = {});
/// UTF-8 unless an encoding is named.
QString decodeWhole(const QByteArray& bytes, const QString& encoding);

} // namespace zhanqi
