#include "core/formats/gomoku/rif.h"

#include "core/formats/gomoku/game_lines.h"
#include "core/formats/gomoku/rules_hint.h"
#include "core/gomoku/gomoku_code.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace zhanqi::gomoku {
namespace {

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

/// Most of the database's rules are Renju's openings. Its Gomoku is the game of exactly five.
RulesHint rulesOfName(const QString& name) {
    if (const RulesHint hint = rulesHintIn(name); !std::holds_alternative<std::monostate>(hint)) {
        return hint;
    }
    return name.contains("gomoku", Qt::CaseInsensitive) ? Rules::Standard : Rules::Renju;
}

QDate dateOf(const RifFields& tournament) {
    const QDate start = QDate::fromString(tournament["start"], Qt::ISODate);
    return start.isValid() ? start : QDate(tournament["year"].toInt(), 1, 1);
}

/// The file's result, unless the board has given one.
void addResult(Match& match, QString blacksScore) {
    bool isNumber = false;
    const double score = blacksScore.replace(',', '.').toDouble(&isNumber);
    if (isNumber && (score == 0 || score == 0.5 || score == 1) && !match.refereeAtEnd().isOver()) {
        match.tree.add(match.tree.lineEnd(), score == 0.5 ? Move::draw() : Move::leave(score == 1 ? White : Black));
    }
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
    const QString rule = lookUp("rule", game["rule"].isEmpty() ? tournament["rule"] : game["rule"])["name"];
    MatchRecord record = emptyMatch(options, kRenjuSize, rulesOfName(rule));
    if (!game["move"].isEmpty()) {
        record = parseCollectedMoves(game["move"], {.rules = record.match.start.rules()});
    }
    MoveTree& tree = record.match.tree;
    markOffers(tree, game["alt"]);
    if (!record.damage) {
        addResult(record.match, game["bresult"]);
    }
    for (const auto& [colour, key] : {std::pair(Black, "black"), {White, "white"}}) {
        const RifFields player = lookUp("player", game[key]);
        record.players[colour].name = (player["name"] + ' ' + player["surname"]).simplified();
    }
    record.date = dateOf(tournament).startOfDay();
    tree.appendComment(MoveTree::kRoot, game["info"].toStdString());
    for (const auto& [name, text] : {std::pair("EV", tournament["name"]), {"RO", game["round"]}}) {
        if (!text.isEmpty()) {
            tree.addProperty(MoveTree::kRoot, {name, text.toStdString()});
        }
    }
    record.extras["renjuNet"] = QJsonObject{{"id", game["id"]}, {"rule", rule}, {"swap", game["swap"]}};
    return record;
}

} // namespace

void visitRifGames(QIODevice& file, const ReadOptions& options, const MatchVisitor& visit, const Progress& progress) {
    if (file.size() > kMaxRifBytes) {
        throw Refusal(Code::CollectionTooLarge);
    }
    // XML allows nothing before its declaration, but an editor may leave a blank line there.
    while (!file.atEnd() && file.peek(1).trimmed().isEmpty()) {
        file.skip(1);
    }
    QXmlStreamReader xml(&file);
    if (!xml.readNextStartElement() || xml.name().compare(u"database", Qt::CaseInsensitive) != 0) {
        throw Refusal(GomokuCode::NotThatFormat, {"RenjuNet"});
    }
    QHash<QString, RifTable> tables{{"rule", {}}, {"player", {}}, {"tournament", {}}};
    for (int number = 0; !xml.atEnd();) {
        progress.reach(file.pos(), file.size());
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        const QString name = xml.name().toString().toLower();
        if (tables.contains(name)) {
            const RifFields row = readFields(xml);
            tables[name][row["id"]] = row;
        } else if (name == "game") {
            if (const RifFields game = readFields(xml); !xml.hasError()) {
                visit([&] { return recordOf(game, tables, options); }, ++number);
            }
        }
    }
    if (xml.hasError()) {
        throw Refusal(GomokuCode::NotXml, {std::to_string(xml.lineNumber()), std::to_string(xml.columnNumber())});
    }
}

} // namespace zhanqi::gomoku
