#include "core/gomoku/formats/sgf_collection.h"

#include "core/formats/decoding.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/grid.h"

namespace zhanqi::gomoku {
namespace {

using Token = SgfScanner::Token;

/// The position of the next "(" that is followed by ";", or the end.
qsizetype gameStart(QByteArrayView bytes, qsizetype at) {
    for (qsizetype open = -1; at < bytes.size(); ++at) {
        if (bytes[at] == ';' && open >= 0) {
            return open;
        }
        if (!QChar::isSpace(static_cast<uchar>(bytes[at]))) {
            open = bytes[at] == '(' ? at : -1;
        }
    }
    return bytes.size();
}

/// The first move in the text between two games, or -1.
qsizetype strayMove(QByteArrayView bytes, qsizetype from, qsizetype to) {
    for (const char* move : {"B[", "W["}) {
        if (const qsizetype at = bytes.first(to).indexOf(move, from); at >= 0) {
            return at;
        }
    }
    return -1;
}

/// Follows the brackets and nodes of a game, and notes in it what they show.
class Outliner {
public:
    explicit Outliner(SgfGame& game) : game_(game) {}

    /// True once the game's last bracket has closed.
    bool take(Token token, const SgfScanner& scanner) {
        if (token == Token::Open) {
            branchPoints_.push_back(node_);
            branchAt_ = scanner.position() - 1;
            nodesInBranch_ = 0;
        } else if (token == Token::Close) {
            node_ = branchPoints_.back();
            branchPoints_.pop_back();
            isOnMainLine_ = false;
            return branchPoints_.empty();
        } else if (token == Token::Node) {
            if (node_ != nodes_) {
                game_.setUpNodes = std::min(game_.setUpNodes, node_);
            }
            node_ = ++nodes_;
            ++nodesInBranch_;
        } else {
            takeValue(scanner.name(), scanner.value());
        }
        return false;
    }

    /// Where the first inner branch starts that begins like a game, or -1.
    qsizetype innerRootAt() const { return innerRootAt_; }

private:
    void takeValue(const std::string& name, const std::string& value) {
        if (name == "B" || name == "W") {
            game_.firstMover = game_.firstMover != kNoSeat ? game_.firstMover : Seat{name == "B" ? Black : White};
            game_.setUpNodes = std::min(game_.setUpNodes, node_);
        } else if (isRootProperty(name) || name == "PL") {
            if (name != "PL" && innerRootAt_ < 0 && branchPoints_.size() > 1 && nodesInBranch_ == 1) {
                innerRootAt_ = branchAt_;
            }
            if (isOnMainLine_) {
                game_.header.try_emplace(name, value);
            }
        }
    }

    SgfGame& game_;
    /// Nodes count from 1, in the file's order.
    int nodes_ = 0;
    int node_ = 0;
    std::vector<int> branchPoints_;
    qsizetype branchAt_ = 0;
    int nodesInBranch_ = 0;
    qsizetype innerRootAt_ = -1;
    bool isOnMainLine_ = true;
};

/// Where the variations start at the game's first fork, if no move comes before it and each of them sets up stones
/// before it has one. Otherwise none.
std::vector<qsizetype> problemStarts(const SgfGame& game, const Progress& progress) {
    std::vector<qsizetype> starts;
    SgfScanner scanner = game.scanner();
    int depth = 0;
    bool isSetUp = false;
    for (Token token = scanner.next(); token != Token::End; token = scanner.next()) {
        progress.heedStop();
        if (token == Token::Open && ++depth == 2) {
            starts.push_back(scanner.position() - 1);
            isSetUp = false;
        } else if (token == Token::Value && depth >= 2 && (scanner.name() == "AB" || scanner.name() == "AW")) {
            isSetUp = true;
        }
        const bool isMove = token == Token::Value && (scanner.name() == "B" || scanner.name() == "W");
        const bool endsVariation = token == Token::Close && depth-- == 2;
        if ((isMove || endsVariation) && !isSetUp) {
            return {};
        }
    }
    return starts;
}

} // namespace

QByteArray SgfGame::headerValue(const std::string& name) const {
    const auto found = header.find(name);
    return found == header.end() ? QByteArray() : QByteArray::fromStdString(found->second).trimmed();
}

SgfCollection::SgfCollection(const QByteArray& bytes, const QString& encoding) : bytes_(bytes), encoding_(encoding) {
    // The scanner reads ASCII, so a file in an encoding that spells it otherwise is turned into UTF-8 first.
    const bool keepsAscii = encoding.isEmpty() || codecNamed(encoding).decode("(;B[") == "(;B[";
    if (const std::optional<QByteArray> marked = markedTextAsUtf8(bytes); marked || !keepsAscii) {
        bytes_ = marked ? *marked : decodeWhole(bytes, encoding).text.toUtf8();
        encoding_ = "UTF-8";
    }
}

SgfGame SgfCollection::outline(QByteArrayView bytes, qsizetype begin, const QString& encoding,
                               const Progress& progress) {
    SgfGame game{
        .bytes = bytes, .begin = begin, .encoding = encoding, .leadBytes = leadBytesOf(encodingMeantBy(encoding))};
    Outliner outliner(game);
    SgfScanner scanner = game.scanner();
    bool isClosed = false;
    while (!isClosed && !(splitsAtRoots_ && outliner.innerRootAt() >= 0)) {
        progress.reach(scanner.position(), bytes_.size());
        const Token token = scanner.next();
        if (token == Token::End) {
            break;
        }
        isClosed = outliner.take(token, scanner);
    }
    if (!isClosed && outliner.innerRootAt() >= 0) {
        splitsAtRoots_ = true;
        return outline(bytes.first(outliner.innerRootAt()), begin, encoding, progress);
    }
    game.bytes.truncate(scanner.position());
    game.isCutShort = !isClosed;
    return game;
}

std::optional<SgfGame> SgfCollection::next(const Progress& progress) {
    constexpr std::size_t kMostChapters = 4;
    while (true) {
        while (!sets_.empty() && sets_.back().taken == sets_.back().starts.size()) {
            sets_.pop_back();
        }
        std::optional<SgfGame> game = sets_.empty() ? nextTree(progress) : nextProblem(progress);
        std::vector<qsizetype> starts = game ? problemStarts(*game, progress) : std::vector<qsizetype>();
        if (starts.size() < 2 || sets_.size() == kMostChapters) {
            return game;
        }
        sets_.push_back({std::move(*game), std::move(starts)});
    }
}

SgfGame SgfCollection::nextProblem(const Progress& progress) {
    ProblemSet& set = sets_.back();
    const QByteArrayView bytes = set.whole.bytes;
    const qsizetype begin = set.starts[set.taken++] + 1;
    const qsizetype end = set.taken == set.starts.size() ? bytes.size() : set.starts[set.taken];
    // The root's nodes, and then the variation's, whose closing bracket ends the game.
    const QByteArray text = bytes.first(set.starts.front()).sliced(set.whole.begin).toByteArray() +
                            bytes.first(end).sliced(begin).toByteArray();
    SgfGame game = outline(text, 0, set.whole.encoding, {.stop = progress.stop});
    game.ownText = text;
    game.strayMovesAt = std::exchange(set.whole.strayMovesAt, -1);
    return game;
}

std::optional<SgfGame> SgfCollection::nextTree(const Progress& progress) {
    constexpr qsizetype kLongestEncodingName = 40;
    const qsizetype begin = gameStart(bytes_, at_);
    if (begin == bytes_.size()) {
        if (at_ == 0) {
            throw Refusal(GomokuCode::NotThatFormat, {"SGF"});
        }
        return std::nullopt;
    }
    SgfGame game = outline(bytes_, begin, encoding_.isEmpty() ? "UTF-8" : encoding_, progress);
    const QString declared = QString::fromLatin1(game.headerValue("CA").left(kLongestEncodingName));
    if (encoding_.isEmpty() && !declared.isEmpty() && declared != game.encoding) {
        game = outline(bytes_, begin, declared, progress);
    }
    const qsizetype strayBefore = at_ == 0 ? strayMove(bytes_, 0, begin) : -1;
    at_ = game.bytes.size();
    game.strayMovesAt = strayBefore >= 0 ? strayBefore : strayMove(bytes_, at_, gameStart(bytes_, at_));
    return game;
}

} // namespace zhanqi::gomoku
