#include "core/army/formation_rules.h"

#include <cctype>

namespace zhanqi {
namespace {

std::string withoutSeparators(std::string_view text) {
    std::string letters;
    for (const unsigned char character : text) {
        if (character != '/' && std::isspace(character) == 0) {
            letters += static_cast<char>(std::toupper(character));
        }
    }
    return letters;
}

/// The whole UTF-8 character that starts at `at`.
std::string characterAt(const std::string& text, std::size_t at) {
    std::size_t end = at + 1;
    while (end < text.size() && end < at + 4 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
        ++end;
    }
    return text.substr(at, end - at);
}

/// Only names of at most so many bytes are replaced.
std::string withLetters(const FormationRules& rules, std::string text, std::size_t longestName = std::string::npos) {
    for (const auto& [name, kind] : rules.spellings()) {
        for (std::size_t at = text.find(name); name.size() <= longestName && at != std::string::npos;
             at = text.find(name, at)) {
            text.replace(at, name.size(), 1, kind);
        }
    }
    return text;
}

bool isAscii(const std::string& text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// The text as letters. Two short names can spell a long one (军 and 旗, 军旗), so there is more than one way to read
/// it: with spaces counting for nothing, with spaces parting the names, and with short names only. They differ in
/// length, so that at most one of them is a formation.
std::vector<std::string> readingsOf(const FormationRules& rules, const std::string& text) {
    constexpr std::size_t kBytesOfOneCharacter = 3;
    // No name is ASCII, and a library has four such texts in each of thousands of files.
    if (isAscii(text)) {
        return {withoutSeparators(text)};
    }
    return {withLetters(rules, withoutSeparators(text)), withoutSeparators(withLetters(rules, text)),
            withLetters(rules, withoutSeparators(text), kBytesOfOneCharacter)};
}

} // namespace

Formation FormationRules::empty() const {
    Formation formation(army().size(), kEmptyPlace);
    return formation;
}

Formation FormationRules::parse(std::string_view text) const {
    const std::string letters = withoutSeparators(text);
    const std::string pattern = withoutSeparators(layout());
    const std::size_t stranger = letters.find_first_not_of(kinds() + kEmptyPlace + kUnusedPoint);
    if (stranger != std::string::npos) {
        throw Refusal(Code::UnknownPiece, {characterAt(letters, stranger)});
    }
    if (letters.size() != pattern.size()) {
        throw Refusal(Code::FormationLength, {std::to_string(letters.size()), std::to_string(pattern.size())});
    }

    Formation formation;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        const bool unused = pattern[at] == kUnusedPoint;
        if (unused != (letters[at] == kUnusedPoint)) {
            throw Refusal(unused ? Code::CampStartsEmpty : Code::PlaceMarkedAsCamp);
        }
        if (!unused) {
            formation += letters[at];
        }
    }
    for (const Kind kind : kinds()) {
        const auto allowed = std::ranges::count(army(), kind);
        if (std::ranges::count(formation, kind) > allowed) {
            throw Refusal(Code::TooManyOfPiece, {std::string(1, kind), std::to_string(allowed)});
        }
    }
    for (int place = 0; place < std::ssize(formation); ++place) {
        if (formation[place] == kEmptyPlace) {
            continue;
        }
        if (const auto reason = objection(formation[place], place)) {
            throw Refusal(*reason);
        }
    }
    return formation;
}

Formation FormationRules::parseTyped(const std::string& typed) const {
    std::optional<Reason> firstObjection;
    for (const std::string& letters : readingsOf(*this, typed)) {
        const bool campsLeftOut =
            letters.size() == army().size() && letters.find(kUnusedPoint) == std::string::npos && isAscii(letters);
        try {
            return parse(campsLeftOut ? text(letters) : letters);
        } catch (const Refusal& refusal) {
            firstObjection = firstObjection.value_or(refusal.reason());
        }
    }
    throw Refusal(*firstObjection);
}

bool FormationRules::looksLikeFormation(const std::string& text) const {
    const std::string letters = readingsOf(*this, text).front();
    return letters.size() > army().size() / 2 &&
           letters.find_first_not_of(kinds() + kEmptyPlace + kUnusedPoint) == std::string::npos;
}

std::optional<Reason> FormationRules::unfinished(const Formation& formation) const {
    const auto unplaced = std::ranges::count(formation, kEmptyPlace);
    return unplaced == 0 ? std::nullopt : std::optional(Reason(Code::FormationUnfinished, {std::to_string(unplaced)}));
}

Formation FormationRules::parseComplete(std::string_view text) const {
    Formation formation = parse(text);
    if (const auto reason = unfinished(formation)) {
        throw Refusal(*reason);
    }
    return formation;
}

std::string FormationRules::text(const Formation& formation) const {
    std::string result(layout());
    auto next = formation.begin();
    for (char& character : result) {
        if (character == kEmptyPlace) {
            character = *next++;
        }
    }
    return result;
}

Formation FormationRules::mirrored(const Formation& formation) const {
    std::string rows = text(formation);
    for (auto row = rows.begin(); row != rows.end();) {
        const auto end = std::find(row, rows.end(), '/');
        std::reverse(row, end);
        row = end == rows.end() ? end : end + 1;
    }
    return parse(rows);
}

std::string FormationRules::missing(const Formation& formation) const {
    std::string left(army());
    for (const Kind kind : formation) {
        if (const std::size_t at = left.find(kind); at != std::string::npos) {
            left.erase(at, 1);
        }
    }
    return left;
}

std::string FormationRules::kinds() const {
    std::string distinct(army());
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    return distinct;
}

} // namespace zhanqi
