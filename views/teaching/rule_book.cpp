#include "views/teaching/rule_book.h"

#include "views/style/theme.h"
#include "views/text/language.h"
#include "views/text/tr.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextTable>

namespace zhanqi {
namespace {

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

bool RulePage::mentions(const QString& words) const {
    return joinParts({part, title, caption, QTextDocumentFragment::fromMarkdown(markdown).toPlainText()}, "\n")
        .contains(words, Qt::CaseInsensitive);
}

std::vector<RulePage> loadRuleBook(const Game& game) {
    static const QRegularExpression heading(R"(^## (.*?)(?: \{#(.*)\})?$)");
    static const QRegularExpression figure(R"(^!\[(.*)\]\((.*)\)$)");
    const QString path = QString(":/rules/%1.%2.md").arg(QString::fromStdString(game.info().id), wordsKey());
    std::vector<RulePage> pages;
    QString part;
    for (const QString& line : QString::fromUtf8(wordedResource(path)).split('\n')) {
        if (line.startsWith("# ")) {
            part = line.mid(2);
        } else if (const QRegularExpressionMatch page = heading.match(line); page.hasMatch()) {
            pages.push_back({part, page.captured(1), page.captured(2).split(" #", Qt::SkipEmptyParts)});
        } else if (const QRegularExpressionMatch picture = figure.match(line); picture.hasMatch()) {
            pages.back().caption = picture.captured(1);
            pages.back().figure = picture.captured(2).split('/');
        } else if (!pages.empty()) {
            pages.back().markdown += line + '\n';
        }
    }
    return pages;
}

void typeset(QTextDocument& document, const RulePage& page, const RulePage* next) {
    const QString link = next != nullptr ? QString("[%1](#next)").arg(Tr::tr("Next: %1").arg(next->title)) : QString();
    document.setMarkdown(QString("## %1\n%2\n\n%3").arg(page.title, page.markdown, link));
    document.setDocumentMargin(scaled(16));
    // As one edit, or the whole text is laid out again for every cell.
    QTextCursor edit(&document);
    edit.beginEditBlock();
    styleTables(document);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextCursor cursor(block); cursor.currentTable() == nullptr) {
            QTextBlockFormat format = block.blockFormat();
            format.setTopMargin(0);
            format.setBottomMargin(scaled(block.textList() != nullptr ? 5 : 10));
            format.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
            cursor.setBlockFormat(format);
        }
    }
    edit.endEditBlock();
    document.setIndentWidth(scaled(20));
}

} // namespace zhanqi
