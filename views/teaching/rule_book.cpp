#include "views/teaching/rule_book.h"

#include "core/formats/bytes.h"
#include "core/game/sketch.h"
#include "views/board/board_picture.h"
#include "views/board/board_scene.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/teaching/course.h"
#include "views/text/language.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace zhanqi {
namespace {

constexpr QSizeF kLargestPicture(600, 430);

QString verdictOf(const std::optional<Battle>& battle) {
    if (!battle) {
        return "×";
    }
    if (battle->attackerFell == battle->defenderFell) {
        return battle->attackerFell ? Tr::tr("B", "both fall") : Tr::tr("S", "stand-off");
    }
    return battle->attackerFell ? Tr::tr("L", "the attacker loses") : "**" + Tr::tr("W", "the attacker wins") + "**";
}

QString battleTable(const GameLook& look, const Course& course, const std::string& rules) {
    const auto art = look.art(framingOf(look.game()));
    const std::string kinds = look.game().info().kinds;
    QString heading = '|' + Tr::tr("Attacker") + '|';
    QString rows;
    bool standOffs = false;
    bool refusals = false;
    for (const Kind attacker : kinds) {
        heading += art->shortName(attacker) + '|';
        std::vector<std::optional<Battle>> results;
        for (const Kind defender : kinds) {
            results.push_back(course.duel(rules, attacker, defender));
        }
        if (std::ranges::none_of(results, [](const std::optional<Battle>& result) { return result.has_value(); })) {
            continue;
        }
        const QString name = look.pieceName(attacker);
        const bool isInitial =
            (isChinese() && name.contains(art->shortName(attacker))) || name == art->shortName(attacker);
        rows += '|' + (isInitial ? name : art->shortName(attacker) + ' ' + name) + '|';
        for (const std::optional<Battle>& result : results) {
            rows += verdictOf(result) + '|';
            refusals = refusals || !result;
            standOffs = standOffs || (result && result->isStandOff());
        }
        rows += '\n';
    }
    const QStringList legend{Tr::tr("W: the attacker wins. B: both fall."),
                             refusals ? Tr::tr("×: not allowed.") : Tr::tr("L: it loses."),
                             standOffs ? Tr::tr("S: a stand-off.") : QString()};
    return heading + "\n|---|" + QString(":-:|").repeated(std::ssize(kinds)) + '\n' + rows + '\n' + legend.join(' ');
}

/// The part of the board around the exercise, with the ways open to the piece that is to move.
QPixmap diagramOf(const GameLook& look, const Exercise& exercise) {
    const Game& game = look.game();
    const Observation start = observeSketch(game, exercise.rules, exercise.pieces);
    const Move solution = exercise.line.front().front();
    BoardScene scene;
    scene.setStage(look, framingOf(game, start.options));
    scene.show(start.snapshot);
    scene.gameOverlays().illustrate(solution, start.legalMoves);
    QPolygonF focus{scene.art().centre(solution.to)};
    for (const SeenPiece& piece : std::span(exercise.pieces).first(exercise.piecesInFocus)) {
        focus += scene.art().centre(piece.point);
    }
    const QRectF part = focus.boundingRect().adjusted(-130, -62, 130, 62) & scene.sceneRect();
    const QSize size = part.size().scaled(kLargestPicture.boundedTo(part.size() * 1.1), Qt::KeepAspectRatio).toSize();
    return drawPixmap(size, [&](QPainter& painter) { paintScene(scene, painter, QRectF({}, size), part); });
}

void addPictures(QTextDocument& document, const GameLook& look, const Course& course, const QString& markdown) {
    const auto art = look.art(framingOf(look.game()));
    const QRectF whole({}, art->bounds().size().scaled(kLargestPicture, Qt::KeepAspectRatio));
    document.addResource(
        QTextDocument::ImageResource, QUrl("board"),
        drawPixmap(whole.size().toSize(), [&](QPainter& painter) { paintPosition(painter, whole, *art, {}); }));
    for (const Exercise& exercise : course.exercises()) {
        if (markdown.contains("](" + exercise.id + ')')) {
            document.addResource(QTextDocument::ImageResource, QUrl(exercise.id), diagramOf(look, exercise));
        }
    }
}

void styleTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(theme().border);
            format.setCellSpacing(0);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
            for (int at = 0; at < table->rows() * table->columns(); ++at) {
                QTextTableCell cell = table->cellAt(at / table->columns(), at % table->columns());
                QTextTableCellFormat lined = cell.format().toTableCellFormat();
                lined.setBorder(1);
                lined.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                lined.setBorderBrush(theme().border);
                lined.setBackground(cell.row() == 0 ? theme().panel : theme().field);
                cell.setFormat(lined);
            }
        }
    }
}

} // namespace

std::vector<RuleSection> loadRules(QTextDocument& document, const GameLook& look) {
    static const QRegularExpression battles(R"(\{battles ([a-z-]+)\})");
    static const QRegularExpression anchors(R"( \{#(.*)\}$)");
    const Course course(look.game());
    QString markdown = QString::fromUtf8(
        wordedResource(QString(":/rules/%1.%2.md").arg(QString::fromStdString(look.game().info().id), wordsKey())));
    for (auto match = battles.match(markdown); match.hasMatch(); match = battles.match(markdown)) {
        markdown.replace(match.captured(), battleTable(look, course, match.captured(1).toStdString()));
    }
    document.setMarkdown(markdown);
    document.setDocumentMargin(18);
    addPictures(document, look, course, markdown);
    // As one edit, or the whole text is laid out again for every cell.
    QTextCursor edit(&document);
    edit.beginEditBlock();
    styleTables(document);

    std::vector<RuleSection> sections;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            const QRegularExpressionMatch match = anchors.match(block.text());
            QTextCursor cursor(block);
            format.setTopMargin(16);
            format.setBottomMargin(6);
            cursor.setBlockFormat(format);
            cursor.movePosition(QTextCursor::EndOfBlock);
            cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, static_cast<int>(match.capturedLength()));
            cursor.removeSelectedText();
            sections.push_back({block.text(), match.captured(1).split(" #"), block.position()});
        }
    }
    edit.endEditBlock();
    document.markContentsDirty(0, document.characterCount());
    return sections;
}

} // namespace zhanqi
