#include "core/formats/formation_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace zhanqi {

Formation parseFormationText(const FormationRules& rules, const QString& text) {
    if (text.size() > kMaxFormationText) {
        throw Refusal(Code::TextTooLong, {std::to_string(kMaxFormationText)});
    }
    static const QRegularExpression separators(R"([\p{Z}\p{C},;|/\x{3001}])");
    QString letters = text.normalized(QString::NormalizationForm_KC).remove(separators);
    for (const Spelling& spelling : rules.spellings()) {
        letters.replace(QString::fromUtf8(spelling.word), QChar(spelling.kind));
    }
    const std::string bytes = letters.toStdString();
    const bool campsLeftOut = bytes.size() == rules.army().size() && !letters.contains(kUnusedPoint);
    return rules.parse(campsLeftOut && std::ssize(bytes) == letters.size() ? rules.text(bytes) : bytes);
}

QString formationAsNames(const FormationRules& rules, const Formation& formation) {
    const std::vector<Spelling> spellings = rules.spellings();
    QString names;
    for (const Kind kind : rules.text(formation)) {
        const auto spelling = std::ranges::find(spellings, kind, &Spelling::kind);
        names += spelling == spellings.end() ? "\n" : QString::fromUtf8(spelling->word) + ' ';
    }
    return names.append('\n').replace(" \n", "\n");
}

} // namespace zhanqi
