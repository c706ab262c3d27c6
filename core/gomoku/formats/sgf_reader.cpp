#include "core/formats/decoding.h"
#include "core/gomoku/formats/rules_hint.h"
#include "core/gomoku/formats/sgf.h"
#include "core/gomoku/formats/sgf_collection.h"
#include "core/gomoku/formats/sgf_values.h"
#include "core/gomoku/formats/tree_builder.h"
#include "core/gomoku/gomoku_code.h"
#include "core/gomoku/stone_set_up.h"

#include <QRegularExpression>

#include <set>

namespace zhanqi::gomoku {
namespace {

using namespace sgf;
using Token = SgfScanner::Token;
using Node = MoveTree::Node;

bool isMove(const std::string& name) {
    return name == "B" || name == "W";
}

bool isSetUp(const std::string& name) {
    return name == "AB" || name == "AW" || name == "AE";
}

/// Gomoku is 4, but its programs also write Go's 1 and 5.
void requireGomoku(const SgfGame& game) {
    if (const int number = game.headerValue("GM").toInt(); number > 1 && number != 4 && number != 5) {
        throw Refusal(GomokuCode::OtherGamesSgf, {std::to_string(number)});
    }
}

int declaredSize(const SgfGame& game, const ReadOptions& options) {
    const QByteArray unstated = QByteArray::number(options.size > 0 ? options.size : kRenjuSize);
    const QByteArray text = game.headerValue("SZ").isEmpty() ? unstated : game.headerValue("SZ");
    const int size = text.left(text.indexOf(':') < 0 ? text.size() : text.indexOf(':')).toInt();
    if (size < kSmallestSize || size > kLargestSize || size != text.mid(text.lastIndexOf(':') + 1).toInt()) {
        throw Refusal(GomokuCode::BadSize, {text.toStdString()});
    }
    return size;
}

void addOrErase(const std::string& name, const std::string& value, int size, Stones& stones) {
    const std::vector<Point> points = pointsOf(value, size);
    if (points.empty() && !QByteArrayView(value).trimmed().isEmpty()) {
        throw Refusal(GomokuCode::OffTheBoard, {value, std::to_string(size)});
    }
    for (const Point point : points) {
        std::erase(stones[Black], point);
        std::erase(stones[White], point);
        if (name != "AE") {
            stones[name == "AB" ? Black : White].push_back(point);
        }
    }
}

/// From RU, or else from a name such as "wren-finch : RIF rule".
RulesHint rulesHintOf(const SgfGame& game, FieldDecoder& decoder) {
    static const QRegularExpression ruleAtEnd(R"((\S+?)[-\s\d]*(?:rules?|规则)?[\s)]*$)",
                                              QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype kLongestEnd = 40;
    if (!game.headerValue("RU").isEmpty()) {
        return rulesHintIn(decoder.decode(game.headerValue("RU")));
    }
    const QString end = ruleAtEnd.match(decoder.decode(game.headerValue("GN")).right(kLongestEnd)).captured(1);
    const bool isNumber = !end.isEmpty() && end.back().isDigit();
    return !isNumber && rulesHintIn(end) == RulesHint(Rules::Renju) ? Rules::Renju : RulesHint();
}

/// The game with its rules, board, stones and first mover, and no moves yet.
MatchRecord startOf(const SgfGame& game, const ReadOptions& options, const RulesHint& hint, const Progress& progress) {
    requireGomoku(game);
    MatchRecord record = emptyMatch(options, declaredSize(game, options), hint);
    Start& start = record.match.start;
    SgfScanner scanner = game.scanner();
    Stones stones;
    int nodes = 0;
    for (Token token = scanner.next(); token != Token::End && nodes <= game.setUpNodes; token = scanner.next()) {
        progress.heedStop();
        nodes += token == Token::Node ? 1 : 0;
        if (token == Token::Value && isSetUp(scanner.name())) {
            addOrErase(scanner.name(), scanner.value(), sizeOf(start), stones);
        }
    }
    setStones(start, stones);
    const QByteArray player = game.headerValue("PL").toUpper();
    const bool whiteFirst =
        player.isEmpty() ? stones[Black].size() > stones[White].size() : player == "W" || player == "2";
    start.first = game.firstMover != kNoSeat ? game.firstMover : Seat{whiteFirst ? White : Black};
    return record;
}

/// Turns one game into a record.
class Interpreter {
public:
    Interpreter(const SgfGame& game, const ReadOptions& options, const Progress& progress)
        : game_(game), progress_(progress), decoder_(game.encoding), hint_(rulesHintOf(game, decoder_)),
          record_(startOf(game, options, hint_, progress)), assumesRules_(areRulesAssumed(record_, options, hint_)) {}

    MatchRecord read() {
        readTree();
        readHeader();
        builder_.finish();
        if (const auto warning = decoder_.warning()) {
            record_.warnings.push_back(*warning);
        }
        if (game_.strayMovesAt >= 0) {
            record_.warnings.emplace_back(GomokuCode::StrayMoves, std::vector{std::to_string(game_.strayMovesAt)});
        }
        if (game_.isCutShort && !record_.damage) {
            record_.damage = Reason(Code::FileCutShort, {std::to_string(game_.bytes.size())});
        }
        if (assumesRules_) {
            warnIfRulesMatter(record_, winnerIn(headerText("RE")));
        }
        return std::move(record_);
    }

private:
    MoveTree& tree() { return record_.match.tree; }
    int size() const { return sizeOf(record_.match.start); }
    QString headerText(const char* name) { return decoder_.decode(game_.headerValue(name)).trimmed(); }
    std::string textOf(std::string_view value) {
        return decoder_.decode(QByteArrayView(value.data(), std::ssize(value))).trimmed().toStdString();
    }

    void readTree() {
        std::vector<Node> branchPoints;
        Node node = MoveTree::kRoot;
        int nodesRead = 0;
        SgfScanner scanner = game_.scanner();
        for (Token token = scanner.next(); token != Token::End; token = scanner.next()) {
            progress_.reach(scanner.position() - game_.begin, game_.bytes.size() - game_.begin);
            if (token == Token::Open) {
                branchPoints.push_back(node);
            } else if (token == Token::Close && !branchPoints.empty()) {
                if (std::exchange(isOnMainLine_, false)) {
                    endMainLine(node);
                }
                node = branchPoints.back();
                branchPoints.pop_back();
            } else if (token == Token::Node) {
                node = playNode(node, scanner, ++nodesRead <= game_.setUpNodes);
            } else if (token == Token::Value && node != MoveTree::kNone) {
                takeNote(node, scanner.name(), scanner.value());
            }
        }
    }

    /// Looks ahead with its own scanner, since a node's notes may come before its move.
    Node playNode(Node parent, SgfScanner scanner, bool maySetUp) {
        std::optional<Move> move;
        Seat colour = kNoSeat;
        while (scanner.next() == Token::Value) {
            if (isSetUp(scanner.name()) && !maySetUp) {
                return builder_.leaveOut(parent, scanner.name(), GomokuCode::SetUpAfterMoves);
            }
            if (!isMove(scanner.name())) {
                continue;
            }
            const Move given =
                isPass(scanner.value(), size()) ? Move::pass() : Move::place(pointOf(scanner.value(), size()));
            if (given == Move::place(kNoPoint) || move.value_or(given) != given) {
                return builder_.leaveOut(parent, scanner.value(), Code::NotAMove);
            }
            move = given;
            colour = scanner.name() == "B" ? Black : White;
        }
        return move ? builder_.play(parent, *move, colour) : parent;
    }

    void endMainLine(Node end) {
        if (const std::optional<Seat> winner = winnerIn(headerText("RE"))) {
            builder_.giveResult(end, *winner);
        }
        builder_.endMainLine();
    }

    void takeNote(Node node, const std::string& name, const std::string& value) {
        if (name.empty() || isMove(name) || isSetUp(name) || isHeader(node, name) || takeSign(node, name, value)) {
            return;
        }
        if (name == "C") {
            tree().appendComment(node, textOf(value));
        } else if (name == kTags && node == MoveTree::kRoot) {
            record_.tags += QString::fromStdString(textOf(value));
        } else if (name == kInstant && node == MoveTree::kRoot) {
            instant_ = QString::fromStdString(textOf(value));
        } else {
            tree().addProperty(node, {name, textOf(value)});
        }
    }

    /// Whether the value is one that the record holds in another form.
    bool isHeader(Node node, const std::string& name) {
        if (name == "FF" || name == "GM" || name == "CA" || name == "SZ") {
            return true;
        }
        const bool isRead =
            name == "PB" || name == "PW" || name == "RU" || name == "RE" || name == "DT" || name == "AP";
        return name == "PL" ? node == MoveTree::kRoot : isRead && isOnMainLine_ && headersMet_.insert(name).second;
    }

    /// False unless it is a label or markup on the board.
    bool takeSign(Node node, const std::string& name, std::string_view value) {
        if (const std::size_t colon = value.find(':'); name == "LB" && colon != std::string_view::npos) {
            const Point point = pointOf(value.substr(0, colon), size());
            if (point != kNoPoint) {
                tree().setLabel(node, {point, textOf(value.substr(colon + 1))});
            }
            return point != kNoPoint;
        }
        const auto* const shape = std::ranges::find(kShapeNames, name);
        const std::vector<Point> points = shape == kShapeNames.end() ? std::vector<Point>() : pointsOf(value, size());
        for (const Point point : points) {
            tree().addMarkup(node, {point, static_cast<Markup::Shape>(shape - kShapeNames.begin())});
        }
        return !points.empty();
    }

    /// A value is also kept in its own words, unless the writer would give the same.
    void readHeader() {
        record_.players[Black].name = headerText("PB");
        record_.players[White].name = headerText("PW");
        record_.date = dateIn(headerText("DT"), instant_);
        const auto keepUnless = [this](const char* name, const QString& written) {
            if (const QString text = headerText(name);
                !text.isEmpty() && text.compare(written, Qt::CaseInsensitive) != 0) {
                tree().addProperty(MoveTree::kRoot, {name, text.toStdString()});
            }
        };
        keepUnless("RU", QString::fromStdString(record_.match.start.rules()));
        keepUnless("DT", MatchDate::fromWords(headerText("DT")).iso());
        keepUnless("RE", resultOf(record_));
        keepUnless("AP", kApplication);
    }

    const SgfGame& game_;
    const Progress& progress_;
    FieldDecoder decoder_;
    RulesHint hint_;
    MatchRecord record_;
    bool assumesRules_;
    TreeBuilder builder_{record_};
    std::set<std::string> headersMet_;
    QString instant_;
    bool isOnMainLine_ = true;
};

} // namespace

MatchRecord parseSgf(const QByteArray& bytes, const ReadOptions& options, const Progress& progress) {
    SgfCollection collection(bytes, options.encoding);
    std::optional<SgfGame> chosen;
    int count = 0;
    const Progress finding = progress.part(0, 2);
    while (std::optional<SgfGame> game = collection.next(finding)) {
        if (count++ == options.gameIndex) {
            chosen = std::move(game);
        }
    }
    if (!chosen) {
        throw Refusal(GomokuCode::NotThatFormat, {"SGF"});
    }
    const Progress reading = progress.part(1, 2);
    MatchRecord record = Interpreter(*chosen, options, reading).read();
    record.gamesInFile = count;
    return record;
}

QStringList sgfTitles(const QByteArray& bytes, const ReadOptions& options, const Progress& progress) {
    SgfCollection collection(bytes, options.encoding);
    QStringList titles;
    while (const std::optional<SgfGame> game = collection.next(progress)) {
        FieldDecoder decoder(game->encoding);
        QStringList words;
        for (const char* name : {"GN", "PB", "PW", "DT"}) {
            words += decoder.decode(game->headerValue(name));
        }
        titles += words.join(' ').simplified();
    }
    return titles;
}

void visitSgfGames(const QByteArray& bytes, const ReadOptions& options, const MatchVisitor& visit,
                   const Progress& progress) {
    SgfCollection collection(bytes, options.encoding);
    const Progress unreported{.stop = progress.stop};
    std::optional<SgfGame> game = collection.next(progress);
    for (int number = 1; game; ++number) {
        std::optional<SgfGame> following = collection.next(progress);
        visit([&] { return Interpreter(*game, options, unreported).read(); }, number == 1 && !following ? 0 : number);
        game = std::move(following);
    }
}

} // namespace zhanqi::gomoku
