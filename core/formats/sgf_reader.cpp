#include "core/formats/foreign_gomoku.h"
#include "core/formats/sgf.h"
#include "core/formats/sgf_syntax.h"
#include "core/gomoku/grid.h"

namespace zhanqi {
namespace {

using namespace gomoku;

constexpr qsizetype kMostGames = 100'000;

/// Decodes one game's texts, and remembers whether any failed.
class Texts {
public:
    explicit Texts(const QString& encoding)
        : encoding_(encoding.isEmpty() ? "UTF-8" : encoding.left(40)),
          decoder_(encoding_.toLatin1().constData(), QStringDecoder::Flag::Stateless) {}

    QString decode(const QByteArray& bytes) {
        decoder_.resetState();
        const QString text = decoder_.isValid() ? QString(decoder_(bytes)) : QString::fromLatin1(bytes);
        failed_ = failed_ || (decoder_.isValid() ? decoder_.hasError() : text.toUtf8() != bytes);
        return text.trimmed();
    }

    std::optional<Reason> warning() const {
        return failed_ ? std::optional(Reason(Code::TextNotDecoded, {encoding_.toStdString()})) : std::nullopt;
    }

private:
    QString encoding_;
    QStringDecoder decoder_;
    bool failed_ = false;
};

int sizeOf(const SgfGame& game, const ReadOptions& options) {
    const QByteArray unstated = QByteArray::number(options.size > 0 ? options.size : kRenjuSize);
    const QByteArray text = game.first("SZ").isEmpty() ? unstated : game.first("SZ");
    const QByteArrayList sides = text.split(':');
    const int size = sides.first().toInt();
    if (size < kSmallestSize || size > kLargestSize || sides.first().toInt() != sides.last().toInt()) {
        throw Refusal(Code::BadSize, {text.toStdString()});
    }
    return size;
}

class Interpreter {
public:
    Interpreter(const SgfGame& game, const ReadOptions& options, Texts& texts)
        : game_(game), texts_(texts), size_(sizeOf(game, options)),
          record_(emptyGomoku(options, size_, rulesMentionedIn(QString::fromLatin1(game.first("RU"))))) {
        for (std::size_t node = 1; node < game.parents.size(); ++node) {
            tree_.add({.parent = game.parents[node]});
        }
        // Set-up belongs to the nodes before the first move and the first branch.
        const auto firstMove =
            std::ranges::find_if(game.values, [](const auto& value) { return value.name == "B" || value.name == "W"; });
        setUpEnd_ = firstMove == game.values.end() ? static_cast<int>(game.parents.size()) : firstMove->node + 1;
        for (int node = 1; node < std::ssize(game.parents); ++node) {
            setUpEnd_ = game.parents[node] == node - 1 ? setUpEnd_ : std::min(setUpEnd_, game.parents[node] + 1);
        }
    }

    MatchRecord read() {
        for (const SgfGame::Value& value : game_.values) {
            take(value);
        }
        const auto firstMove =
            std::ranges::find_if(tree_.nodes, [](const auto& node) { return node.colour != kNoSeat; });
        const std::vector<std::vector<Point>>& stones = record_.match.start.stones;
        const QByteArray player = game_.first("PL").toUpper();
        const bool whiteFirst =
            player.isEmpty() ? stones[Black].size() > stones[White].size() : player == "W" || player == "2";
        record_.match.start.first =
            firstMove != tree_.nodes.end() ? firstMove->colour : Seat{whiteFirst ? White : Black};
        record_.players[Black].name = texts_.decode(game_.first("PB"));
        record_.players[White].name = texts_.decode(game_.first("PW"));
        record_.date = QDate::fromString(game_.first("DT").left(10), Qt::ISODate).startOfDay();
        tree_.growInto(record_, true);
        return std::move(record_);
    }

private:
    Point pointOf(const QByteArray& text) const {
        const QByteArray letters = text.trimmed().toLower();
        return letters.size() == 2 ? pointFromTop(letters[0] - 'a', letters[1] - 'a', size_) : kNoPoint;
    }

    void take(const SgfGame::Value& value) {
        ForeignTree::Node& node = tree_.nodes[value.node];
        const std::string& name = value.name;
        if (name == "B" || name == "W") {
            const Point point = pointOf(value.unescaped());
            if (point == kNoPoint || (node.point != kNoPoint && node.point != point)) {
                node.fault = Code::NotAMove;
            }
            node.point = point;
            node.colour = name == "B" ? Black : White;
        } else if (name == "AB" || name == "AW" || name == "AE") {
            if (value.node < setUpEnd_) {
                setUp(name, value.unescaped());
            } else {
                node.fault = Code::SetUpAfterMoves;
            }
        } else if (name == "C" || name == "GC" || name == "N") {
            tree_.comments.emplace_back(value.node, texts_.decode(value.unescaped()).toStdString());
        } else if (name == "LB") {
            const QByteArray text = value.unescaped();
            if (const qsizetype colon = text.indexOf(':'); colon > 0 && pointOf(text.left(colon)) != kNoPoint) {
                tree_.labels.emplace_back(
                    value.node, Label{pointOf(text.left(colon)), texts_.decode(text.mid(colon + 1)).toStdString()});
            }
        }
    }

    /// The value is a point, or two corners of a rectangle.
    void setUp(const std::string& name, const QByteArray& text) {
        if (text.trimmed().isEmpty()) {
            return;
        }
        const Point from = pointOf(text.split(':').first());
        const Point to = pointOf(text.split(':').last());
        if (from == kNoPoint || to == kNoPoint) {
            throw Refusal(Code::OffTheBoard, {text.toStdString(), std::to_string(size_)});
        }
        std::vector<std::vector<Point>>& stones = record_.match.start.stones;
        for (int y = std::min(yOf(from), yOf(to)); y <= std::max(yOf(from), yOf(to)); ++y) {
            for (int x = std::min(xOf(from), xOf(to)); x <= std::max(xOf(from), xOf(to)); ++x) {
                std::erase(stones[Black], pointAt(x, y));
                std::erase(stones[White], pointAt(x, y));
                if (name != "AE") {
                    stones[name == "AB" ? Black : White].push_back(pointAt(x, y));
                }
            }
        }
    }

    const SgfGame& game_;
    Texts& texts_;
    int size_;
    MatchRecord record_;
    ForeignTree tree_;
    int setUpEnd_ = 0;
};

Texts textsOf(const SgfGame& game, const ReadOptions& options) {
    return Texts(options.encoding.isEmpty() ? QString::fromLatin1(game.first("CA")) : "UTF-8");
}

MatchRecord recordOf(const SgfGame& game, const ReadOptions& options, qsizetype fileSize) {
    Texts texts = textsOf(game, options);
    MatchRecord record = Interpreter(game, options, texts).read();
    if (const auto warning = texts.warning()) {
        record.warnings.push_back(*warning);
    }
    if (game.cutShort && !record.damage) {
        record.damage = Reason(Code::FileCutShort, {std::to_string(fileSize)});
    }
    return record;
}

} // namespace

void visitSgfGames(const QByteArray& bytes, const MatchVisitor& visit) {
    qsizetype at = 0;
    SgfGame game = readSgfGame(bytes, at);
    if (game.parents.size() <= 1) {
        throw Refusal(Code::NotThatFormat, {"SGF"});
    }
    for (qsizetype seen = 0; seen < kMostGames && game.parents.size() > 1; ++seen, game = readSgfGame(bytes, at)) {
        if (!visit([&] { return recordOf(game, {}, bytes.size()); })) {
            return;
        }
    }
}

MatchRecord parseSgf(const QByteArray& bytes, const ReadOptions& options) {
    const QByteArray source = options.encoding.isEmpty() ? bytes : decodeWhole(bytes, options.encoding).toUtf8();
    std::optional<MatchRecord> record;
    QStringList titles;
    qsizetype at = 0;
    for (SgfGame game = readSgfGame(source, at); game.parents.size() > 1; game = readSgfGame(source, at)) {
        if (titles.size() == options.gameIndex) {
            record = recordOf(game, options, bytes.size());
        }
        titles +=
            textsOf(game, options)
                .decode(
                    QByteArrayList{game.first("GN"), game.first("PB"), game.first("PW"), game.first("DT")}.join(' '))
                .simplified();
        if (titles.size() == kMostGames) {
            break;
        }
    }
    if (!record) {
        throw Refusal(Code::NotThatFormat, {"SGF"});
    }
    record->gameTitles = titles;
    return std::move(*record);
}

} // namespace zhanqi
