#include "core/formats/decoding.h"

#include "core/game/reason.h"

namespace zhanqi {

QStringDecoder decoderNamed(const QString& encoding, QStringDecoder::Flags flags) {
    QStringDecoder decoder(encoding.trimmed().toLatin1().constData(), flags);
    if (!decoder.isValid()) {
        throw Refusal(Code::UnknownEncoding, {encoding.toStdString()});
    }
    return decoder;
}

QString decodeWhole(const QByteArray& bytes, const QString& encoding) {
    return decoderNamed(encoding.isEmpty() ? "UTF-8" : encoding)(bytes);
}

} // namespace zhanqi
