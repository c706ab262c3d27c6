#include "core/gomoku/formats/sgf_syntax.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace zhanqi::gomoku {
namespace {

bool isUpper(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

bool isLower(char byte) {
    return byte >= 'a' && byte <= 'z';
}

bool isSpace(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/// Old files spell names out, as in "AddBlack", where only the capitals count. A name with none was typed carelessly.
/// A name may begin with digits, as "5A" does, but before a move they are its number.
std::string shortName(std::string word) {
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    if (const std::string rest = word.substr(digits);
        digits > 0 && (rest.empty() || rest.front() == '_' || (rest.size() == 1 && rest.find_first_of("BWbw") == 0))) {
        word = rest.starts_with('_') ? "" : rest;
    }
    if (std::ranges::any_of(word, isUpper) && word.find_first_of("0123456789_") == std::string::npos) {
        std::erase_if(word, isLower);
    }
    for (char& letter : word) {
        letter = isLower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return word;
}

} // namespace

LeadBytes leadBytesOf(const QByteArray& encoding) {
    static const QRegularExpression japanese("shift.?jis|sjis|932|31j", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression chinese("gb|big-?5|950", QRegularExpression::CaseInsensitiveOption);
    if (japanese.match(QString::fromLatin1(encoding)).hasMatch()) {
        return LeadBytes::ShiftJis;
    }
    return chinese.match(QString::fromLatin1(encoding)).hasMatch() ? LeadBytes::AllHigh : LeadBytes::None;
}

bool isRootProperty(std::string_view name) {
    constexpr std::array<std::string_view, 12> kNames{"GM", "FF", "SZ", "CA", "AP", "RU",
                                                      "PB", "PW", "GN", "DT", "RE", "EV"};
    return std::ranges::find(kNames, name) != kNames.end();
}

SgfScanner::Token SgfScanner::next() {
    const qsizetype begin = at_;
    std::string word;
    bool wordHasEnded = false;
    while (at_ < bytes_.size()) {
        const char byte = bytes_[at_++];
        if (byte == '[') {
            return readProperty(shortName(word), begin);
        }
        if (byte == ';' || byte == '(' || byte == ')') {
            name_.clear();
            move_.clear();
            const Token bracket = byte == '(' ? Token::Open : Token::Close;
            return byte == ';' ? Token::Node : bracket;
        }
        if (isSpace(byte)) {
            wordHasEnded = true;
            continue;
        }
        if (std::exchange(wordHasEnded, false)) {
            word.clear();
        }
        if (isUpper(byte) || isLower(byte) || (byte >= '0' && byte <= '9') || (byte == '_' && !word.empty())) {
            word += byte;
        } else {
            word.clear();
        }
    }
    return Token::End;
}

/// `name` is empty for a further value of the last property.
SgfScanner::Token SgfScanner::readProperty(const std::string& name, qsizetype begin) {
    name_ = name.empty() ? name_ : name;
    if (!readValue()) {
        return Token::End;
    }
    if (name != "B" && name != "W") {
        return Token::Value;
    }
    if (move_.empty() || move_ == name + value_) {
        move_ = name + value_;
        return Token::Value;
    }
    // A second move in one node lacks the semicolon before it.
    at_ = begin;
    move_.clear();
    return Token::Node;
}

// In GBK, Big5 and Shift_JIS a character's second byte can be '\' or ']'. Most programs write it as it is, some escape
// it, and many declare another encoding than they use. So wherever such a byte could be a second byte, what follows
// decides: a ']' closes the value if SGF syntax goes on after it, and is text if not.
bool SgfScanner::readValue() {
    const qsizetype begin = at_;
    value_.clear();
    utf8UpTo_ = declared_ == LeadBytes::None ? begin : -1;
    bool afterLead = false;
    while (at_ < bytes_.size()) {
        const char byte = bytes_[at_];
        const bool mayBeSecond = std::exchange(afterLead, !afterLead && isLead(byte));
        if (byte == ']' && !(mayBeSecond && isSecondByte())) {
            const qsizetype nextGame = swallowedGame(begin);
            at_ = nextGame < 0 ? at_ + 1 : nextGame;
            return nextGame < 0;
        }
        if (byte == '\\' && !(mayBeSecond && isSecondByte())) {
            readEscape();
        } else if (byte == '\r') {
            readLineEnd();
            value_ += '\n';
        } else {
            value_ += bytes_[at_++];
        }
    }
    return false;
}

/// An escaped line end is no part of the text.
void SgfScanner::readEscape() {
    if (++at_ == bytes_.size()) {
        return;
    }
    if (bytes_[at_] == '\r' || bytes_[at_] == '\n') {
        readLineEnd();
    } else if (static_cast<uchar>(bytes_[at_]) < 0x80) {
        value_ += bytes_[at_++];
    }
}

void SgfScanner::readLineEnd() {
    at_ += bytes_.sliced(at_).startsWith("\r\n") ? 2 : 1;
}

bool SgfScanner::isLead(char byte) const {
    const auto code = static_cast<uchar>(byte);
    const bool isKatakana = declared_ == LeadBytes::ShiftJis && code >= 0xA0 && code <= 0xDF;
    return code > 0x80 && !isKatakana;
}

/// For a '\' or ']' that follows a lead byte: whether it is the rest of that character, unescaped.
bool SgfScanner::isSecondByte() {
    if (utf8UpTo_ >= 0) {
        utf8UpTo_ = bytes_.sliced(utf8UpTo_, at_ - utf8UpTo_).isValidUtf8() ? at_ : -1;
    }
    if (utf8UpTo_ >= 0) {
        return false;
    }
    if (bytes_[at_] == ']') {
        return !syntaxFollows(at_);
    }
    // Real escapes come in pairs of bytes, so this backslash is a second byte if the run has one over.
    const qsizetype runEnd =
        std::find_if(bytes_.begin() + at_, bytes_.end(), [](char byte) { return byte != '\\'; }) - bytes_.begin();
    const bool isOdd = (runEnd - at_) % 2 == 1;
    if (runEnd < bytes_.size() && bytes_[runEnd] == ']') {
        return isOdd == syntaxFollows(runEnd);
    }
    return isOdd && declared_ != LeadBytes::None;
}

bool SgfScanner::syntaxFollows(qsizetype bracket) const {
    static const QRegularExpression nextProperty(R"((^[\s;()]*|\(\s*;\s*)\d*[A-Za-z]\w*\s*$)");
    const QByteArrayView rest = bytes_.sliced(bracket + 1);
    const auto* const next = std::ranges::find_if(rest, [](char byte) { return byte == '[' || byte == ']'; });
    if (next == rest.end() || *next == ']') {
        return next == rest.end();
    }
    const QString between = QString::fromLatin1(QByteArrayView(rest.begin(), next));
    // Of the properties that hold text, only labels come in lists.
    return between.trimmed().isEmpty() ? name_ == "LB" : nextProperty.match(between).hasMatch();
}

/// A value that was cut off runs on into the file's next game, up to the end of that game's first value. Returns where
/// that game starts, or -1.
qsizetype SgfScanner::swallowedGame(qsizetype begin) const {
    constexpr qsizetype kLongestStart = 200;
    static const QRegularExpression gameStart(R"(\(\s*;\s*([A-Z]+)\[[^\[\]\\]*\z)");
    const qsizetype from = std::max(begin, at_ - kLongestStart);
    const QByteArrayView tail = bytes_.sliced(from, at_ - from);
    if (!tail.contains('[')) {
        return -1;
    }
    const QRegularExpressionMatch found = gameStart.match(QString::fromLatin1(tail));
    const bool isGame =
        found.hasMatch() && (name_ == "B" || name_ == "W" || isRootProperty(found.captured(1).toStdString()));
    return isGame ? from + found.capturedStart() : -1;
}

} // namespace zhanqi::gomoku
