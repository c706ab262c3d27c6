#include "core/game/formation.h"

#include <algorithm>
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

Formation FormationRules::parseComplete(std::string_view text) const {
    Formation formation = parse(text);
    if (const auto unplaced = std::ranges::count(formation, kEmptyPlace); unplaced > 0) {
        throw Refusal(Code::FormationUnfinished, {std::to_string(unplaced)});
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
