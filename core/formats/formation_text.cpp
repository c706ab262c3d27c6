#include "core/formats/formation_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace zhanqi {
namespace {

QString withoutSeparators(QString text) {
    static const QRegularExpression separators(R"([\p{Z}\p{C},;|/\x{3001}])");
    return text.remove(separators);
}

QString withLetters(const FormationRules& rules, QString text, qsizetype longestWord = kMaxFormationText) {
    for (const Spelling& spelling : rules.spellings()) {
        if (const QString word = QString::fromUtf8(spelling.word); word.size() <= longestWord) {
            text.replace(word, QChar(spelling.kind));
        }
    }
    return text;
}

/// The text as letters. Two short names can spell a long one (军 and 旗, 军旗), so there is more than one way to read
/// it: with spaces counting for nothing, with spaces parting the names, and with short names only. They differ in
/// length, so that at most one of them is a formation.
QStringList readingsOf(const FormationRules& rules, const QString& typed) {
    const QString text = typed.normalized(QString::NormalizationForm_KC);
    // No name is ASCII, and a library has four such texts in each of thousands of files.
    if (std::ranges::all_of(text, [](QChar character) { return character.unicode() < 0x80; })) {
        return {withoutSeparators(text)};
    }
    return {withLetters(rules, withoutSeparators(text)), withoutSeparators(withLetters(rules, text)),
            withLetters(rules, withoutSeparators(text), 1)};
}

Formation parseLetters(const FormationRules& rules, const QString& letters) {
    const std::string bytes = letters.toStdString();
    const bool campsLeftOut = bytes.size() == rules.army().size() && !letters.contains(kUnusedPoint);
    return rules.parse(campsLeftOut && std::ssize(bytes) == letters.size() ? rules.text(bytes) : bytes);
}

} // namespace

Formation parseFormationText(const FormationRules& rules, const QString& text) {
    if (text.size() > kMaxFormationText) {
        throw Refusal(Code::TextTooLong, {std::to_string(kMaxFormationText)});
    }
    std::optional<Reason> objection;
    for (const QString& letters : readingsOf(rules, text)) {
        try {
            return parseLetters(rules, letters);
        } catch (const Refusal& refusal) {
            objection = objection.value_or(refusal.reason());
        }
    }
    throw Refusal(*objection);
}

bool looksLikeFormation(const FormationRules& rules, const QString& text) {
    if (text.size() > kMaxFormationText) {
        return false;
    }
    const std::string letters = readingsOf(rules, text).first().toUpper().toStdString();
    return letters.size() > rules.army().size() / 2 &&
           letters.find_first_not_of(rules.kinds() + kEmptyPlace + kUnusedPoint) == std::string::npos;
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
