#include "core/siguo/formats/qq_formation.h"

#include "core/siguo/siguo_code.h"
#include "core/siguo/siguo_game.h"

namespace zhanqi::siguo {
namespace {

constexpr QByteArrayView kHeader{"QQGame JQL File\0\x57\x04\0\0", 20};
constexpr qsizetype kSignatureSize = 16;
/// By code. Code 01 is unused.
constexpr std::string_view kLetters = ". FMB987654321";

} // namespace

std::string decodeQqFormation(QByteArrayView codes) {
    std::string text;
    for (const auto code : std::span(reinterpret_cast<const uchar*>(codes.data()), codes.size())) {
        if (code >= kLetters.size() || kLetters[code] == ' ') {
            throw Refusal(SiguoCode::BadPieceCode, {std::to_string(code)});
        }
        text += kLetters[code];
    }
    const FormationRules& rules = setUp().rules();
    return rules.text(rules.parseComplete(text));
}

FormationRecord parseQqFormation(const QByteArray& bytes) {
    if (!bytes.startsWith(kHeader.first(kSignatureSize))) {
        throw Refusal(SiguoCode::NotQqFile, {".jql"});
    }
    if (bytes.size() < kHeader.size() + kQqFormationCodes) {
        throw Refusal(Code::FileCutShort, {std::to_string(bytes.size())});
    }
    const std::string text = decodeQqFormation(bytes.sliced(kHeader.size(), kQqFormationCodes));
    return {.game = &game(), .formation = setUp().rules().parse(text)};
}

QByteArray qqFormationBytes(const FormationRecord& record) {
    const FormationRules& rules = setUp().rules();
    QByteArray bytes = kHeader.toByteArray();
    for (const char letter : rules.text(rules.parseComplete(rules.text(record.formation)))) {
        if (letter != '/') {
            bytes += static_cast<char>(kLetters.find(letter));
        }
    }
    return bytes;
}

} // namespace zhanqi::siguo
