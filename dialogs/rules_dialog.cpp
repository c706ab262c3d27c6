#include "dialogs/rules_dialog.h"

#include "views/style/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QScrollBar>
#include <QTabBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace zhanqi {
namespace {

int topOf(const QTextDocument& document, const RuleSection& section) {
    return qRound(document.documentLayout()->blockBoundingRect(document.findBlock(section.position)).top());
}

} // namespace

RulesDialog::RulesDialog(QWidget* parent)
    : QDialog(parent), games_(new QTabBar), search_(new QLineEdit), contents_(new QListWidget),
      browser_(new QTextBrowser) {
    resize(QSize(scaled(880), scaled(640)).boundedTo(screen()->availableSize()));
    bindText(this, "windowTitle", Tr::later("Rules"));
    bindText(search_, "placeholderText", Tr::later("Search the rules"));
    bindText(contents_, "accessibleName", Tr::later("Contents"));
    bindText(browser_, "accessibleName", Tr::later("Rules"));
    bindText(games_, "accessibleName", Tr::later("Game", "which of the games"));
    search_->setClearButtonEnabled(true);
    games_->setExpanding(false);
    for (const GameLook* game : allLooks()) {
        games_->addTab(game->title());
    }
    makeAction(this, Tr::later("Search the rules"), QKeySequence::Find, [this] { search_->setFocus(); });
    makeAction(this, Tr::later("Next match"), QKeySequence::FindNext, [this] { search(true); });
    QAction* lesson = makeAction(this, Tr::later("Try the lesson"), {}, [this] {
        hide();
        emit lessonWanted(&look().game());
    });

    auto* grid = new QGridLayout(this);
    grid->addWidget(games_, 0, 0, 1, 2);
    auto* side = new QWidget;
    setScaledWidth(side, 190);
    QBoxLayout* left = setLayoutOf(side, vbox({}));
    addCells(left, {search_, matches_, contents_, makeButton(lesson, "second")});
    grid->addWidget(side, 1, 0, 2, 1);
    grid->addWidget(inForce_, 1, 1);
    grid->addWidget(browser_, 2, 1);

    connect(games_, &QTabBar::currentChanged, this, &RulesDialog::load);
    connect(contents_, &QListWidget::currentRowChanged, this, &RulesDialog::goToSection);
    connect(browser_->verticalScrollBar(), &QScrollBar::valueChanged, this, &RulesDialog::followScrolling);
    connect(search_, &QLineEdit::textChanged, this, [this] { search(false); });
    connect(search_, &QLineEdit::returnPressed, this, [this] { search(true); });
    whenRestyled(this, [this] { load(); });
}

const GameLook& RulesDialog::look() const {
    return *allLooks()[games_->currentIndex()];
}

void RulesDialog::load() {
    for (int tab = 0; tab < games_->count(); ++tab) {
        games_->setTabText(tab, allLooks()[tab]->title());
    }
    sections_.clear();
    contents_->clear();
    sections_ = loadRules(*browser_->document(), look());
    for (const RuleSection& section : sections_) {
        contents_->addItem(section.title);
    }
    contents_->setCurrentRow(0);
    showRulesInForce();
    search(false);
}

void RulesDialog::showRulesInForce() {
    const bool known = played_ == &look() && !rulesInForce_.empty();
    inForce_->setVisible(known);
    if (known) {
        inForce_->setText(Tr::tr("In force: %1").arg(look().rulesName(rulesInForce_)) + '\n' +
                          look().rulesDifferences(rulesInForce_).join(' '));
    }
}

void RulesDialog::showRulesOf(const GameLook& game, const std::string& rules, const QString& topic) {
    played_ = &game;
    rulesInForce_ = rules;
    search_->clear();
    games_->setCurrentIndex(static_cast<int>(std::ranges::find(allLooks(), &game) - allLooks().begin()));
    showRulesInForce();
    show();
    layout()->activate();
    raise();
    activateWindow();
    const QString anchor = topic.isEmpty() ? QString::fromStdString(rules) : topic;
    const auto section =
        std::ranges::find_if(sections_, [&](const RuleSection& any) { return any.anchors.contains(anchor); });
    goToSection(section == sections_.end() ? 0 : static_cast<int>(section - sections_.begin()));
    browser_->setFocus();
}

void RulesDialog::goToSection(int row) {
    if (row < 0) {
        return;
    }
    // Asking for the size finishes the layout, without which the scroll bar is too short.
    browser_->document()->documentLayout()->documentSize();
    browser_->verticalScrollBar()->setValue(row == 0 ? 0 : topOf(*browser_->document(), sections_[row]));
    const QSignalBlocker quietly(contents_);
    contents_->setCurrentRow(row);
}

void RulesDialog::followScrolling() {
    const int reading = browser_->verticalScrollBar()->value() + browser_->height() / 8;
    const auto passed = std::ranges::count_if(
        sections_, [&](const RuleSection& section) { return topOf(*browser_->document(), section) <= reading; });
    const QSignalBlocker quietly(contents_);
    contents_->setCurrentRow(std::max(0, static_cast<int>(passed) - 1));
}

void RulesDialog::search(bool onward) {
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
