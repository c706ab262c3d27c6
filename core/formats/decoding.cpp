#include "core/formats/decoding.h"

#include <QStringDecoder>

namespace zhanqi {

TextCodec codecNamed(const QString& encoding) {
    TextCodec codec(encoding);
    if (!codec.isKnown()) {
        throw Refusal(Code::UnknownEncoding, {encoding.toStdString()});
    }
    return codec;
}

std::optional<QByteArray> markedTextAsUtf8(const QByteArray& bytes) {
    constexpr qsizetype kUtf8MarkSize = 3;
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding) {
        return std::nullopt;
    }
    return encoding == QStringConverter::Utf8 ? bytes.mid(kUtf8MarkSize)
                                              : QString(QStringDecoder(*encoding)(bytes)).toUtf8();
}

DecodedText decodeWhole(const QByteArray& bytes, const QString& encoding) {
    const std::optional<QByteArray> marked = markedTextAsUtf8(bytes);
    const QString name = marked || encoding.isEmpty() ? "UTF-8" : encoding;
    TextCodec codec = codecNamed(name);
    DecodedText decoded{codec.decode(marked.value_or(bytes))};
    if (codec.hasFailed()) {
        decoded.warning = Reason(Code::TextNotDecoded, {name.toStdString()});
    }
    return decoded;
}

FieldDecoder::FieldDecoder(const QString& encoding) : encoding_(encoding), codec_(encoding) {}

QString FieldDecoder::decode(QByteArrayView bytes) {
    const bool isAscii = std::ranges::all_of(bytes, [](uchar byte) { return byte < 0x80; });
    if (isAscii || !codec_.isKnown()) {
        failed_ = failed_ || !isAscii;
        return QString::fromLatin1(bytes);
    }
    QString text = codec_.decode(bytes);
    failed_ = failed_ || codec_.hasFailed();
    return text;
}

std::optional<Reason> FieldDecoder::warning() const {
    return failed_ ? std::optional(Reason(Code::TextNotDecoded, {encoding_.toStdString()})) : std::nullopt;
}

} // namespace zhanqi
