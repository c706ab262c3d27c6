#include "core/formats/text_codec.h"

#include <QRegularExpression>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

namespace zhanqi {
namespace {

/// Null if there is none.
UConverter* openConverter(const QByteArray& name) {
    // ICU would look for a file by any name that is not in its table.
    UErrorCode status = U_ZERO_ERROR;
    const char* known = ucnv_getAlias(name.constData(), 0, &status);
    return known != nullptr ? ucnv_open(known, &status) : nullptr;
}

void replaceInvalid(const void* failed, UConverterToUnicodeArgs* output, const char* /*bytes*/, int32_t /*size*/,
                    UConverterCallbackReason reason, UErrorCode* status) {
    if (reason <= UCNV_IRREGULAR) {
        *static_cast<bool*>(const_cast<void*>(failed)) = true;
        *status = U_ZERO_ERROR;
        ucnv_cbToUWriteUChars(output, u"\uFFFD", 1, 0, status);
    }
}

} // namespace

TextCodec::TextCodec(const QString& encoding) : converter_(openConverter(encodingMeantBy(encoding)), ucnv_close) {}

QString TextCodec::decode(QByteArrayView bytes, CutCharacter cut) {
    UErrorCode status = U_ZERO_ERROR;
    ucnv_resetToUnicode(converter_.get());
    ucnv_setToUCallBack(converter_.get(), replaceInvalid, &hasFailed_, nullptr, nullptr, &status);
    // ICU's own bound: no byte gives more than two code units.
    QString text(2 * bytes.size() + 1, Qt::Uninitialized);
    auto* const first = reinterpret_cast<UChar*>(text.data());
    UChar* next = first;
    const char* source = bytes.begin();
    ucnv_toUnicode(converter_.get(), &next, first + text.size(), &source, bytes.end(), nullptr,
                   static_cast<UBool>(cut == CutCharacter::Replace), &status);
    text.truncate(next - first);
    return text;
}

QByteArray TextCodec::encode(QStringView text) {
    UErrorCode status = U_ZERO_ERROR;
    const auto length = static_cast<int32_t>(text.size());
    QByteArray bytes(UCNV_GET_MAX_BYTES_FOR_STRING(length, ucnv_getMaxCharSize(converter_.get())), Qt::Uninitialized);
    bytes.truncate(ucnv_fromUChars(converter_.get(), bytes.data(), static_cast<int32_t>(bytes.size()), text.utf16(),
                                   length, &status));
    return bytes;
}

QByteArray encodingMeantBy(const QString& name) {
    static const QRegularExpression chinese(R"(^((x-)?gbk|gb[-_ ]?2312(-80)?|(cp|ms|windows)-?936|euc-?cn)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    // Without a byte order mark ICU takes these for big-endian, and the programs that write them do not.
    static const QRegularExpression wide("^utf-?(16|32)$", QRegularExpression::CaseInsensitiveOption);
    const QString trimmed = name.trimmed();
    if (chinese.match(trimmed).hasMatch()) {
        return "GB18030";
    }
    return (wide.match(trimmed).hasMatch() ? trimmed + "LE" : trimmed).toLatin1();
}

} // namespace zhanqi
