#include "app/rules/rules_page.h"

#include "app/navigator.h"
#include "app/rules/rule_figure.h"
#include "views/style/appearance.h"
#include "views/style/theme.h"

#include <QApplication>

namespace zhanqi {

RulesPage::RulesPage(Navigator& navigator) : navigator_(navigator) {
    bindText(search_, "placeholderText", Tr::later("Search the rules"));
    bindText(contents_, "accessibleName", Tr::later("Contents"));
    bindText(browser_, "accessibleName", Tr::later("Rules"));
    search_->setClearButtonEnabled(true);
    contents_->setWordWrap(true);
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    browser_->setOpenLinks(false);
    makeAction(this, Tr::later("Search the rules"), QKeySequence::Find, [this] { search_->setFocus(); });
    makeAction(this, Tr::later("Find next"), QKeySequence::FindNext, [this] { search(true); });

    auto* side = new QWidget;
    setScaledWidth(side, 240);
    setLayoutOf(side, vbox({games_, search_, matches_, contents_}));
    auto* text = new QWidget;
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // A longer line is hard to read.
    whenRestyled(text, [text] { text->setMaximumWidth(scaled(720)); });
    setLayoutOf(text, vbox({browser_, inForce_}));
    setLayoutOf(this, addCells(spread_, {side, {text, 8}, {}}), {8, 8, 12, 10});

    connect(games_, &GameTabs::chosen, this, [this](const Game* game) {
        page_ = 0;
        load(lookOf(*game));
    });
    connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        turnTo(item != nullptr ? item->data(Qt::UserRole).toInt() : page_);
    });
    // The link is part of the text that the next page replaces.
    connect(
        browser_, &QTextBrowser::anchorClicked, this,
        [this](const QUrl& link) {
            const int page = link.fragment() == "next" ? page_ + 1 : pageOn({link.fragment()});
            search_->clear();
            turnTo(page);
        },
        Qt::QueuedConnection);
    connect(search_, &QLineEdit::textChanged, this, [this] { search(false); });
    connect(search_, &QLineEdit::returnPressed, this, [this] { search(true); });
    connect(&Appearance::instance(), &Appearance::changed, this, [this] { load(*look_); });
}

void RulesPage::showRulesOf(const GameLook& game, const std::string& rules, const QStringList& topics) {
    played_ = look_ = &game;
    rulesInForce_ = rules;
    const QSignalBlocker quietly(search_);
    search_->clear();
    pages_ = loadRuleBook(game.game());
    page_ = pageOn(topics + QStringList{QString::fromStdString(rules)});
    load(game);
    browser_->setFocus();
}

void RulesPage::load(const GameLook& look) {
    look_ = &look;
    games_->setCurrent(look.game());
    pages_ = loadRuleBook(look.game());
    const bool isPlayed = played_ == look_ && !rulesInForce_.empty();
    showText(inForce_, isPlayed ? Tr::tr("This game: %1").arg(look.rulesName(rulesInForce_)) + '\n' +
                                      joinSentences(look.rulesDifferences(rulesInForce_))
                                : QString());
    turnTo(page_);
    search(false);
}

int RulesPage::pageOn(const QStringList& anchors) const {
    for (const QString& anchor : anchors) {
        const auto page =
            std::ranges::find_if(pages_, [&](const RulePage& any) { return any.anchors.contains(anchor); });
        if (page != pages_.end()) {
            return static_cast<int>(page - pages_.begin());
        }
    }
    return 0;
}

void RulesPage::turnTo(int page) {
    if (pages_.empty()) {
        return;
    }
    page_ = page;
    QFont font = QApplication::font();
    font.setPixelSize(scaled(15));
    browser_->setExtraSelections({});
    browser_->document()->setDefaultFont(font);
    typeset(*browser_->document(), pages_[page], page + 1 < std::ssize(pages_) ? &pages_[page + 1] : nullptr);
    browser_->moveCursor(QTextCursor::Start);
    highlight();

    delete std::exchange(figure_, nullptr);
    // A table needs more room than prose.
    spread_->setStretch(1, pages_[page].markdown.contains("|---") ? 15 : 8);
    if (!pages_[page].figure.isEmpty()) {
        figure_ = makeRuleFigure(*look_, pages_[page], played_ == look_ ? rulesInForce_ : std::string(), navigator_);
        figure_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        spread_->insertWidget(2, figure_, 13);
        figure_->show();
    }
    const QSignalBlocker quietly(contents_);
    for (int row = 0; row < contents_->count(); ++row) {
        if (contents_->item(row)->data(Qt::UserRole) == page) {
            contents_->setCurrentRow(row);
        }
    }
}

void RulesPage::search(bool onward) {
    const QString words = search_->text().trimmed();
    const QSignalBlocker quietly(contents_);
    contents_->clear();
    std::vector<int> found;
    for (int page = 0; page < std::ssize(pages_); ++page) {
        if (!words.isEmpty() && !pages_[page].mentions(words)) {
            continue;
        }
        if (found.empty() || pages_[found.back()].part != pages_[page].part) {
            auto* part = new QListWidgetItem(pages_[page].part, contents_);
            QFont font = contents_->font();
            font.setBold(true);
            part->setFont(font);
            part->setForeground(theme().accent);
            part->setFlags(Qt::NoItemFlags);
        }
        auto* item = new QListWidgetItem("  " + pages_[page].title, contents_);
        item->setData(Qt::UserRole, page);
        contents_->setCurrentItem(page == page_ ? item : contents_->currentItem());
        found.push_back(page);
    }
    showText(matches_, found.empty() ? Tr::tr("Not found") : QString());
    if (!found.empty() && (onward || contents_->currentItem() == nullptr)) {
        const auto next = std::ranges::upper_bound(found, page_);
        turnTo(onward && next != found.end() ? *next : found.front());
    }
    highlight();
}

void RulesPage::highlight() {
    const QString words = search_->text().trimmed();
    QList<QTextEdit::ExtraSelection> found;
    for (QTextCursor cursor = browser_->document()->find(words); !cursor.isNull();
         cursor = browser_->document()->find(words, cursor)) {
        found.append({.cursor = cursor});
        found.last().format.setBackground(QColor(0xffe08a));
        found.last().format.setForeground(Qt::black);
    }
    browser_->setExtraSelections(found);
    if (!found.isEmpty()) {
        QTextCursor first = found.first().cursor;
        first.clearSelection();
        browser_->setTextCursor(first);
    }
}

} // namespace zhanqi
