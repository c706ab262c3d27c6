#include "app/rules/rules_page.h"

#include "app/navigator.h"
#include "views/game/narration.h"
#include "views/style/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QScrollBar>
#include <QTextBlock>

namespace zhanqi {
namespace {

int topOf(const QTextDocument& document, const RuleSection& section) {
    return qRound(document.documentLayout()->blockBoundingRect(document.findBlock(section.position)).top());
}

} // namespace

RulesPage::RulesPage(Navigator& navigator) {
    bindText(search_, "placeholderText", Tr::later("Search the rules"));
    bindText(contents_, "accessibleName", Tr::later("Contents"));
    bindText(browser_, "accessibleName", Tr::later("Rules"));
    search_->setClearButtonEnabled(true);
    contents_->setWordWrap(true);
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    makeAction(this, Tr::later("Search the rules"), QKeySequence::Find, [this] { search_->setFocus(); });
    makeAction(this, Tr::later("Find next"), QKeySequence::FindNext, [this] { search(true); });
    QAction* lesson =
        makeAction(this, Tr::later("Try the lesson"), {}, [this, &navigator] { navigator.showLesson(look_->game()); });

    auto* side = new QWidget;
    setScaledWidth(side, 270);
    setLayoutOf(side, vbox({games_, search_, matches_, contents_, makeButton(lesson, "second")}));
    auto* text = new QWidget;
    // A longer line is hard to read.
    whenRestyled(text, [text] { text->setMaximumWidth(scaled(780)); });
    setLayoutOf(text, vbox({inForce_, browser_}));
    setLayoutOf(this, hbox({{}, side, {text, 1}, {}}, 12), {8, 8, 8, 10});

    connect(games_, &GameTabs::chosen, this, [this](const Game* game) { load(lookOf(*game)); });
    connect(contents_, &QListWidget::currentRowChanged, this, &RulesPage::goToSection);
    connect(browser_->verticalScrollBar(), &QScrollBar::valueChanged, this, &RulesPage::followScrolling);
    connect(search_, &QLineEdit::textChanged, this, [this] { search(false); });
    connect(search_, &QLineEdit::returnPressed, this, [this] { search(true); });
    whenRestyled(this, [this] {
        if (look_ != nullptr) {
            load(*look_);
        }
    });
}

void RulesPage::load(const GameLook& look) {
    look_ = &look;
    games_->setCurrent(look.game());
    sections_.clear();
    contents_->clear();
    // A document that is on show would be laid out again after each step of its making.
    auto* text = new QTextDocument(browser_);
    text->setDefaultFont(QApplication::font());
    std::vector<RuleSection> sections = loadRules(*text, look);
    const QPointer<QTextDocument> before = browser_->document();
    browser_->setExtraSelections({});
    browser_->setDocument(text);
    delete before;
    sections_ = std::move(sections);
    for (const RuleSection& section : sections_) {
        contents_->addItem(section.title);
    }
    contents_->setCurrentRow(0);
    showRulesInForce();
    search(false);
}

void RulesPage::showRulesInForce() {
    const bool known = played_ == look_ && !rulesInForce_.empty();
    inForce_->setVisible(known);
    if (known) {
        inForce_->setText(Tr::tr("This game: %1").arg(look_->rulesName(rulesInForce_)) + '\n' +
                          joinSentences(look_->rulesDifferences(rulesInForce_)));
    }
}

void RulesPage::showRulesOf(const GameLook& game, const std::string& rules, const QString& topic) {
    played_ = &game;
    rulesInForce_ = rules;
    search_->clear();
    if (look_ != &game) {
        load(game);
    }
    showRulesInForce();
    layout()->activate();
    const QString anchor = topic.isEmpty() ? QString::fromStdString(rules) : topic;
    const auto section =
        std::ranges::find_if(sections_, [&](const RuleSection& any) { return any.anchors.contains(anchor); });
    goToSection(section == sections_.end() ? 0 : static_cast<int>(section - sections_.begin()));
    browser_->setFocus();
}

void RulesPage::goToSection(int row) {
    if (row < 0) {
        return;
    }
    // Asking for the size finishes the layout, without which the scroll bar is too short.
    browser_->document()->documentLayout()->documentSize();
    browser_->verticalScrollBar()->setValue(row == 0 ? 0 : topOf(*browser_->document(), sections_[row]));
    const QSignalBlocker quietly(contents_);
    contents_->setCurrentRow(row);
}

void RulesPage::followScrolling() {
    const int reading = browser_->verticalScrollBar()->value() + browser_->height() / 8;
    const auto passed = std::ranges::count_if(
        sections_, [&](const RuleSection& section) { return topOf(*browser_->document(), section) <= reading; });
    const QSignalBlocker quietly(contents_);
    contents_->setCurrentRow(std::max(0, static_cast<int>(passed) - 1));
}

void RulesPage::search(bool onward) {
    const QString words = search_->text().trimmed();
    QList<QTextEdit::ExtraSelection> found;
    for (QTextCursor cursor = browser_->document()->find(words); !cursor.isNull();
         cursor = browser_->document()->find(words, cursor)) {
        found.append({.cursor = cursor});
        found.last().format.setBackground(QColor(0xffe08a));
        found.last().format.setForeground(Qt::black);
    }
    browser_->setExtraSelections(found);
    matches_->setVisible(!words.isEmpty());
    matches_->setText(Tr::tr("Not found"));
    if (!found.isEmpty()) {
        const int after = onward ? browser_->textCursor().position() : 0;
        const auto next =
            std::ranges::count_if(found, [&](const auto& match) { return match.cursor.position() <= after; }) %
            found.size();
        browser_->setTextCursor(found[next].cursor);
        matches_->setText(Tr::tr("%1 of %2; Enter for the next").arg(next + 1).arg(found.size()));
    } else if (QTextCursor cursor = browser_->textCursor(); cursor.hasSelection()) {
        cursor.clearSelection();
        browser_->setTextCursor(cursor);
    }
}

} // namespace zhanqi
