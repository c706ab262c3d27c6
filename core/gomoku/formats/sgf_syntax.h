#pragma once

#include <QByteArrayView>

#include <string>

namespace zhanqi::gomoku {

/// What a scanner needs to know of an encoding: which bytes start a character whose second byte may be ASCII.
enum class LeadBytes { None, ShiftJis, AllHigh };

LeadBytes leadBytesOf(const QByteArray& encoding);
/// Whether the property belongs in the first node of a game.
bool isRootProperty(std::string_view name);

/// Splits SGF into brackets, nodes and values, with no meaning given to them. Stray bytes between them are passed over.
class SgfScanner {
public:
    enum class Token { Open, Close, Node, Value, End };

    /// `declared` comes from the encoding that the file claims. Where a value ends does not depend on its being true.
    SgfScanner(QByteArrayView bytes, qsizetype at, LeadBytes declared) : bytes_(bytes), at_(at), declared_(declared) {}

    /// End also comes at a value that is never closed.
    Token next();
    /// Just after the last token. After End, where any next game would start.
    qsizetype position() const { return at_; }
    /// Of the last Value. A property with several values gives a token for each.
    const std::string& name() const { return name_; }
    /// Unescaped, with line ends as LF, and not yet decoded.
    const std::string& value() const { return value_; }

private:
    Token readProperty(const std::string& name, qsizetype begin);
    /// False if the value is never closed.
    bool readValue();
    void readEscape();
    void readLineEnd();
    bool isLead(char byte) const;
    bool isSecondByte();
    bool syntaxFollows(qsizetype bracket) const;
    qsizetype swallowedGame(qsizetype begin) const;

    QByteArrayView bytes_;
    qsizetype at_;
    LeadBytes declared_;
    std::string name_;
    std::string value_;
    /// The name and value of the move in this node, if it has one yet.
    std::string move_;
    /// How far the value is known to be UTF-8, or -1 once it is known not to be.
    qsizetype utf8UpTo_ = 0;
};

} // namespace zhanqi::gomoku
