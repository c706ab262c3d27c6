#include "core/formats/qq_formation.h"

#include "core/siguo/siguo_game.h"

namespace zhanqi {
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
            throw Refusal(Code::BadPieceCode, {std::to_string(code)});
        }
        text += kLetters[code];
    }
    const FormationRules& rules = *siguo::game().formationRules();
    return rules.text(rules.parseComplete(text));
}

FormationRecord parseQqFormation(const QByteArray& bytes) {
    if (!bytes.startsWith(kHeader.first(kSignatureSize))) {
        throw Refusal(Code::NotQqFile, {".jql"});
    }
    if (bytes.size() < kHeader.size() + kQqFormationCodes) {
        throw Refusal(Code::FileCutShort, {std::to_string(bytes.size())});
    }
    const std::string text = decodeQqFormation(bytes.sliced(kHeader.size(), kQqFormationCodes));
    return {.game = &siguo::game(), .formation = siguo::game().formationRules()->parse(text)};
}

QByteArray qqFormationBytes(const FormationRecord& record) {
    const FormationRules& rules = *record.game->formationRules();
    QByteArray bytes = kHeader.toByteArray();
    for (const char letter : rules.text(rules.parseComplete(rules.text(record.formation)))) {
        if (letter != '/') {
            bytes += static_cast<char>(kLetters.find(letter));
        }
    }
    return bytes;
}

} // namespace zhanqi
