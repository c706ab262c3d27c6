#pragma once

#include <QString>

#include <memory>

struct UConverter;

namespace zhanqi {

/// Text in a named encoding, through ICU. Qt knows GB18030 and its like only where it was built with ICU itself, which
/// on Windows and macOS it is not.
class TextCodec {
public:
    /// For a character whose last bytes are missing at the end.
    enum class CutCharacter { Replace, Drop };

    explicit TextCodec(const QString& encoding);

    /// False for an unknown encoding. Nothing else may then be called.
    bool isKnown() const { return converter_ != nullptr; }
    /// U+FFFD stands for bytes that are not valid.
    QString decode(QByteArrayView bytes, CutCharacter cut = CutCharacter::Replace);
    /// Whether decode has met any such bytes.
    bool hasFailed() const { return hasFailed_; }
    QByteArray encode(QStringView text);

private:
    std::unique_ptr<UConverter, void (*)(UConverter*)> converter_;
    bool hasFailed_ = false;
};

/// The names of GB2312 and GBK stand for GB18030, since files that declare them use its characters.
QByteArray encodingMeantBy(const QString& name);

} // namespace zhanqi
