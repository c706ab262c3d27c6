#include "core/gomoku/formats/rif.h"

#include "core/formats/decoding.h"
#include "core/gomoku/formats/game_lines.h"
#include "core/gomoku/formats/line_builder.h"
#include "core/gomoku/gomoku_code.h"

#include "core/formats/game_plugin.h"
#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace zhanqi::gomoku {
namespace {

/// Says which of RenjuNet's games a match is, in a form that an SGF keeps.
Property databaseSource(const QString& number) {
    return {"SO", "RenjuNet " + number.toStdString()};
}

/// An element's attributes and the texts of its children, by their names in lower case.
using RifFields = QHash<QString, QString>;
/// By id.
using RifTable = QHash<QString, RifFields>;

/// Reads to the end of the element.
RifFields readFields(QXmlStreamReader& xml) {
    RifFields fields;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        fields[attribute.name().toString().toLower()] = attribute.value().trimmed().toString();
    }
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString().toLower();
        fields[name] = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
    }
    return fields;
}

/// Most of the database's rules are Renju's openings. Its Gomoku, category 2, is the game of exactly five.
RulesHint rulesOfRow(const RifFields& rule) {
    if (const RulesHint hint = rulesHintIn(rule["name"]); !std::holds_alternative<std::monostate>(hint)) {
        return hint;
    }
    const bool isGomoku = rule["category"] == "2" || rule["name"].contains("gomoku", Qt::CaseInsensitive);
    return isGomoku && rule["category"] != "1" ? Rules::Standard : Rules::Renju;
}

MatchDate dateOf(const RifFields& tournament) {
    const MatchDate start = MatchDate::fromWords(tournament["start"]);
    const MatchDate month = MatchDate::ofParts(tournament["year"].toInt(), tournament["month"].toInt(), 0);
    return start.iso().size() >= month.iso().size() ? start : month;
}

std::optional<Seat> winnerByScore(QString blacksScore) {
    bool isNumber = false;
    const double score = blacksScore.replace(',', '.').toDouble(&isNumber);
    if (!isNumber || (score != 0 && score != 0.5 && score != 1)) {
        return std::nullopt;
    }
    return score == 0.5 ? kNoSeat : Seat{score == 1 ? Black : White};
}

/// In the order of the player's country, and then in its own letters: "Zhang San (张三)".
QString nameOfPlayer(const RifFields& player, const RifFields& country) {
    const QString latin = (country["reversed"] == "1" ? player["surname"] + ' ' + player["name"]
                                                      : player["name"] + ' ' + player["surname"])
                              .simplified();
    const QString native = player["native_name"].simplified();
    if (latin.isEmpty() || native.isEmpty() || native == latin) {
        return latin.isEmpty() ? native : latin;
    }
    return latin + " (" + native + ')';
}

/// The fifth stones that White did not keep become squares in the position before the fifth.
void markOffers(MoveTree& tree, const QString& offers) {
    constexpr std::size_t kStonesBefore = 4;
    static const QRegularExpression name(R"([a-o](?:1[0-5]|[1-9])(?!\d))");
    const std::vector<MoveTree::Node> line = tree.path(tree.lineEnd());
    for (const QRegularExpressionMatch& offer : name.globalMatch(line.size() > kStonesBefore ? offers.toLower() : "")) {
        tree.addMarkup(line[kStonesBefore - 1], {pointNamed(offer.captured().toStdString()), Markup::Shape::Square});
    }
}

MatchRecord recordOf(const RifFields& game, const QHash<QString, RifTable>& tables, const ReadOptions& options) {
    const auto lookUp = [&](const char* table, const QString& id) { return tables.value(table).value(id); };
    const RifFields tournament = lookUp("tournament", game["tournament"]);
    const RifFields rule = lookUp("rule", game["rule"].isEmpty() ? tournament["rule"] : game["rule"]);
    const std::optional<Seat> winner = winnerByScore(game["bresult"]);
    LineBuilder noMoves(options, kRenjuSize, rulesOfRow(rule));
    MatchRecord record =
        game["move"].isEmpty()
            ? noMoves.finish(winner)
            : parseCollectedMoves(game["move"], {.rules = noMoves.record().match.start.rules()}, winner);
    MoveTree& tree = record.match.tree;
    markOffers(tree, game["alt"]);
    for (const auto& [colour, key] : {std::pair(Black, "black"), {White, "white"}}) {
        const RifFields player = lookUp("player", game[key]);
        record.players[colour].name = nameOfPlayer(player, lookUp("country", player["country"]));
    }
    record.date = dateOf(tournament);
    tree.appendComment(MoveTree::kRoot, game["info"].toStdString());
    for (const auto& [name, text] : {std::pair("EV", tournament["name"]), {"RO", game["round"]}}) {
        if (!text.isEmpty()) {
            tree.addProperty(MoveTree::kRoot, {name, text.toStdString()});
        }
    }
    if (!game["id"].isEmpty()) {
        tree.addProperty(MoveTree::kRoot, databaseSource(game["id"]));
    }
    record.extras[kRenjuNetKey] = QJsonObject{{"id", game["id"]}, {"rule", rule["name"]}, {"swap", game["swap"]}};
    return record;
}

/// Turns the file into valid UTF-8 that declares no other encoding. One bad byte would stop an XML reader for good, so
/// it costs only its character, and the warning that is returned.
std::optional<Reason> makeUtf8(QByteArray& bytes, QString encoding) {
    static const QRegularExpression declaration(R"(^\s*<\?xml\s[^>]*\?>)");
    static const QRegularExpression declared(R"(encoding\s*=\s*["']([\w.-]+))");
    constexpr qsizetype kLongestDeclaration = 1000;
    if (const std::optional<QByteArray> marked = markedTextAsUtf8(bytes)) {
        bytes = *marked;
        encoding = "UTF-8";
    }
    const QString head = declaration.match(QString::fromLatin1(bytes.left(kLongestDeclaration))).captured();
    encoding = encoding.isEmpty() ? declared.match(head).captured(1) : encoding;
    bytes.replace(0, head.size(), QByteArray(head.count('\n'), '\n'));
    if ((encoding.isEmpty() || encoding.toUpper() == "UTF-8") && bytes.isValidUtf8()) {
        return std::nullopt;
    }
    const DecodedText decoded = decodeWhole(bytes, encoding);
    bytes = decoded.text.toUtf8();
    if (!decoded.warning) {
        return std::nullopt;
    }
    const QStringView before = QStringView(decoded.text).left(decoded.text.indexOf(QChar::ReplacementCharacter));
    return Reason(Code::AtLine, {std::to_string(before.count('\n') + 1)}).because(*decoded.warning);
}

} // namespace

void upgradeRenjuNetMatch(MatchRecord& record, int version) {
    if (QJsonObject source = record.extras.value(kRenjuNetKey).toObject(); version < 3 && !source.isEmpty()) {
        record.match.tree.addProperty(MoveTree::kRoot, databaseSource(source.value("id").toString()));
        source["unchecked"] = true;
        record.extras[kRenjuNetKey] = source;
    }
}

bool beginsLikeRif(const QByteArray& head) {
    return markedTextAsUtf8(head).value_or(head).toLower().contains("<database");
}

void visitRifGames(QIODevice& file, const ReadOptions& options, const MatchVisitor& visit, const Progress& progress) {
    if (file.size() > kMaxRifBytes) {
        throw Refusal(Code::CollectionTooLarge);
    }
    if (!beginsLikeRif(file.peek(MatchFormat::kHeadBytes))) {
        throw Refusal(GomokuCode::NotThatFormat, {"RenjuNet"});
    }
    QBuffer text;
    text.buffer() = file.read(file.size());
    std::optional<Reason> warning = makeUtf8(text.buffer(), options.encoding);
    text.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&text);
    if (!xml.readNextStartElement() || xml.name().compare(u"database", Qt::CaseInsensitive) != 0) {
        throw Refusal(GomokuCode::NotThatFormat, {"RenjuNet"});
    }
    QHash<QString, RifTable> tables{{"rule", {}}, {"country", {}}, {"player", {}}, {"tournament", {}}};
    for (int number = 0; !xml.atEnd();) {
        progress.reach(text.pos(), text.size());
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        const QString name = xml.name().toString().toLower();
        if (tables.contains(name)) {
            const RifFields row = readFields(xml);
            tables[name][row["id"]] = row;
        } else if (name == "game") {
            if (const RifFields game = readFields(xml); !xml.hasError()) {
                const auto read = [&] {
                    MatchRecord record = recordOf(game, tables, options);
                    if (warning) {
                        record.warnings.push_back(*std::exchange(warning, std::nullopt));
                    }
                    return record;
                };
                visit(read, ++number);
            }
        }
    }
    if (xml.hasError()) {
        throw Refusal(GomokuCode::NotXml, {std::to_string(xml.lineNumber()), std::to_string(xml.columnNumber())});
    }
}

} // namespace zhanqi::gomoku
