#include "core/formats/decoding.h"

#include <QRegularExpression>

namespace zhanqi {

QByteArray encodingMeantBy(const QString& name) {
    static const QRegularExpression chinese(R"(^((x-)?gbk|gb[-_ ]?2312(-80)?|(cp|ms|windows)-?936|euc-?cn)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return chinese.match(name.trimmed()).hasMatch() ? "GB18030" : name.trimmed().toLatin1();
}

QStringDecoder decoderNamed(const QString& encoding, QStringDecoder::Flags flags) {
    QStringDecoder decoder(encodingMeantBy(encoding).constData(), flags);
    if (!decoder.isValid()) {
        throw Refusal(Code::UnknownEncoding, {encoding.toStdString()});
    }
    return decoder;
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
    QStringDecoder decoder = decoderNamed(name, QStringDecoder::Flag::Stateless);
    DecodedText decoded{decoder(marked.value_or(bytes))};
    if (decoder.hasError()) {
        decoded.warning = Reason(Code::TextNotDecoded, {name.toStdString()});
    }
    return decoded;
}

FieldDecoder::FieldDecoder(const QString& encoding)
    : encoding_(encoding), decoder_(encodingMeantBy(encoding).constData(), QStringDecoder::Flag::Stateless) {}

QString FieldDecoder::decode(QByteArrayView bytes) {
    const bool isAscii = std::ranges::all_of(bytes, [](uchar byte) { return byte < 0x80; });
    if (isAscii || !decoder_.isValid()) {
        failed_ = failed_ || !isAscii;
        return QString::fromLatin1(bytes);
    }
    decoder_.resetState();
    QString text = decoder_(bytes);
    failed_ = failed_ || decoder_.hasError();
    return text;
}

std::optional<Reason> FieldDecoder::warning() const {
    return failed_ ? std::optional(Reason(Code::TextNotDecoded, {encoding_.toStdString()})) : std::nullopt;
}

} // namespace zhanqi
