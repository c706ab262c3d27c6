#pragma once

#include "core/formats/text_codec.h"
#include "core/game/reason.h"

#include <optional>

namespace zhanqi {

/// Throws Refusal for an unknown encoding.
TextCodec codecNamed(const QString& encoding);
inline void requireKnownEncoding(const QString& encoding) {
    codecNamed(encoding);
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
    /// In an unknown encoding, all but ASCII fails.
    explicit FieldDecoder(const QString& encoding);

    QString decode(QByteArrayView bytes);
    std::optional<Reason> warning() const;

private:
    QString encoding_;
    TextCodec codec_;
    bool failed_ = false;
};

} // namespace zhanqi
