#include "core/formats/sgf_syntax.h"

#include "core/game/move_tree.h"
#include "core/game/reason.h"

#include <algorithm>
#include <cctype>

namespace zhanqi {
namespace {

/// The position of the bracket that closes a value, or the end.
qsizetype valueEnd(QByteArrayView bytes, qsizetype at) {
    while (at < bytes.size() && bytes[at] != ']') {
        at += bytes[at] == '\\' ? 2 : 1;
    }
    return std::min(at, bytes.size());
}

/// Old files spell names out, as in "AddBlack", where only the capitals count. A name with none was typed carelessly.
std::string shortName(std::string word) {
    if (std::ranges::any_of(word, isupper)) {
        std::erase_if(word, islower);
    }
    std::ranges::transform(word, word.begin(), toupper);
    return word.substr(0, 3);
}

/// The position of the next "(" that is followed by ";", or the end.
qsizetype gameStart(QByteArrayView bytes, qsizetype at) {
    for (qsizetype open = -1; at < bytes.size(); ++at) {
        if (bytes[at] == ';' && open >= 0) {
            return open;
        }
        if (std::isspace(static_cast<uchar>(bytes[at])) == 0) {
            open = bytes[at] == '(' ? at : -1;
        }
    }
    return bytes.size();
}

} // namespace

QByteArray SgfGame::Value::unescaped() const {
    const QByteArray bytes = escaped.toByteArray().replace("\r\n", "\n").replace('\r', '\n');
    QByteArray text;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        const bool isEscaped = bytes[at] == '\\' && at + 1 < bytes.size();
        at += isEscaped ? 1 : 0;
        if (!isEscaped || bytes[at] != '\n') {
            text += bytes[at];
        }
    }
    return text;
}

QByteArray SgfGame::first(std::string_view name) const {
    const auto found = std::ranges::find(values, name, &Value::name);
    return found == values.end() ? QByteArray() : found->unescaped().trimmed();
}

SgfGame readSgfGame(QByteArrayView bytes, qsizetype& at) {
    SgfGame game;
    std::vector<int> branchPoints;
    int node = 0;
    std::string word;
    std::string name;
    for (at = gameStart(bytes, at); at < bytes.size();) {
        const auto byte = static_cast<uchar>(bytes[at++]);
        if (byte < 0x80 && std::isalpha(byte) != 0) {
            word += static_cast<char>(byte);
            continue;
        }
        if (byte == '[') {
            name = word.empty() ? name : shortName(word);
            const qsizetype end = valueEnd(bytes, at);
            if (end < bytes.size()) {
                game.values.push_back({node, name, bytes.sliced(at, end - at)});
            }
            at = std::min(end + 1, bytes.size());
        } else if (byte == ';') {
            game.parents.push_back(std::exchange(node, static_cast<int>(game.parents.size())));
            name.clear();
        } else if (byte == '(') {
            branchPoints.push_back(node);
        } else if (byte == ')') {
            node = branchPoints.back();
            branchPoints.pop_back();
            if (branchPoints.empty()) {
                return game;
            }
        }
        if (std::max(game.parents.size(), game.values.size() / 2) > MoveTree::kMaxMoves + 1) {
            throw Refusal(Code::TooManyMoves);
        }
        if (std::isspace(byte) == 0) {
            word.clear();
        }
    }
    game.cutShort = true;
    return game;
}

} // namespace zhanqi
