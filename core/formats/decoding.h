#pragma once

#include "core/game/reason.h"

#include <QStringDecoder>

#include <optional>

namespace zhanqi {

/// The names of GB2312 and GBK stand for GB18030, since files that declare them use its characters.
QByteArray encodingMeantBy(const QString& name);
/// Throws Refusal for an encoding that Qt does not know.
QStringDecoder decoderNamed(const QString& encoding, QStringDecoder::Flags flags = {});
inline void requireKnownEncoding(const QString& encoding) {
    decoderNamed(encoding);
}
/// Text that starts with a byte order mark, as UTF-8 without the mark. Nothing if there is no mark.
std::optional<QByteArray> markedTextAsUtf8(const QByteArray& bytes);

struct DecodedText {
    QString text;
    /// Set if some of it was not valid.
    std::optional<Reason> warning;
};

/// By its byte order mark, or else in the encoding named, or else as UTF-8. Throws Refusal for an unknown encoding.
DecodedText decodeWhole(const QByteArray& bytes, const QString& encoding = {});

/// Decodes the texts inside a file one by one, and remembers whether any failed. ASCII stands for itself.
class FieldDecoder {
public:
    /// In an encoding that Qt does not know, all but ASCII fails.
    explicit FieldDecoder(const QString& encoding);

    QString decode(QByteArrayView bytes);
    std::optional<Reason> warning() const;

private:
    QString encoding_;
    QStringDecoder decoder_;
    bool failed_ = false;
};

} // namespace zhanqi
