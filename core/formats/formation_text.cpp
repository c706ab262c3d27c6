#include "core/formats/formation_text.h"

#include <QRegularExpression>

namespace zhanqi {

std::string plainFormationText(const QString& typed) {
    if (typed.size() > kMaxFormationText) {
        throw Refusal(Code::TextTooLong, {std::to_string(kMaxFormationText)});
    }
    static const QRegularExpression separators(R"([\p{Z}\p{C},;|\x{3001}])");
    return typed.normalized(QString::NormalizationForm_KC).replace(separators, " ").toStdString();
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
