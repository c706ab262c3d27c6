#include "views/library/filter_bar.h"

#include "core/registry.h"
#include "views/game/game_look.h"
#include "views/game/player_text.h"
#include "views/library/library_text.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QGridLayout>
#include <QRegularExpression>

namespace zhanqi {
namespace {

/// Anyone else can still be typed.
constexpr int kMostPlayersListed = 20'000;

using Offers = std::vector<std::pair<QString, QVariant>>;

/// Each value once, after an entry for any. The choice stays if it can.
void offerIn(QComboBox& box, const QString& any, const Offers& offers) {
    const QSignalBlocker quietly(box);
    const QVariant chosen = box.currentData();
    box.clear();
    box.addItem(any);
    for (const auto& [text, value] : offers) {
        if (box.findData(value) < 0) {
            box.addItem(text, value);
        }
    }
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
    box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0) + 24);
}

} // namespace

std::pair<QDate, QDate> periodOf(const QString& typed) {
    static const QRegularExpression form(R"(^(\d{4})(?:\D(\d{1,2})(?:\D(\d{1,2}))?)?\D?$)");
    const QRegularExpressionMatch parts = form.match(typed.normalized(QString::NormalizationForm_KC).trimmed());
    const auto part = [&](int number) { return parts.hasCaptured(number) ? parts.captured(number).toInt() : 1; };
    const QDate first = parts.hasMatch() ? QDate(part(1), part(2), part(3)) : QDate();
    if (parts.hasCaptured(3)) {
        return {first, first};
    }
    return {first, first.addMonths(parts.hasCaptured(2) ? 1 : 12).addDays(-1)};
}

FilterBar::FilterBar() {
    constexpr int kColumns = 5;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const auto add = [&](QWidget* field, const char* name, const Text& meaning) {
        field->setObjectName(name);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        field->setMinimumWidth(48);
        bindText(field, "accessibleName", meaning);
        bindText(field, "toolTip", meaning);
        grid->setColumnStretch(grid->count() % kColumns, 1);
        grid->addWidget(field, grid->count() / kColumns, grid->count() % kColumns);
    };
    add(game_, "byGame", Tr::later("Game", "which of the games"));
    add(rules_, "byRules", Tr::later("Rules"));
    add(opening_, "byOpening", Tr::later("Opening", "one of the 26"));
    add(player_, "byPlayer", Tr::later("Player"));
    add(result_, "byResult", Tr::later("Result"));
    add(from_, "fromDate", Tr::later("From a year, month or day, such as 2019-05"));
    add(to_, "toDate", Tr::later("Until a year, month or day, such as 2019-05"));
    add(fewest_, "fewestMoves", Tr::later("Fewest moves"));
    add(most_, "mostMoves", Tr::later("Most moves"));

    player_->setEditable(true);
    player_->setInsertPolicy(QComboBox::NoInsert);
    player_->completer()->setCompletionMode(QCompleter::PopupCompletion);
    player_->completer()->setFilterMode(Qt::MatchContains);
    player_->lineEdit()->setClearButtonEnabled(true);
    bindText(player_->lineEdit(), "placeholderText", Tr::later("Any player"));
    bindText(from_, "placeholderText", Tr::later("From date"));
    bindText(to_, "placeholderText", Tr::later("Until date"));
    bindText(fewest_, "specialValueText", Tr::later("Fewest moves"));
    bindText(most_, "specialValueText", Tr::later("Most moves"));
    fewest_->setPrefix("≥ ");
    most_->setPrefix("≤ ");

    connect(game_, &QComboBox::currentIndexChanged, this, &FilterBar::offerChoices);
    connect(player_, &QComboBox::currentTextChanged, this, &FilterBar::offerResults);
    connect(player_, &QComboBox::currentTextChanged, this, &FilterBar::changed);
    for (const QComboBox* box : {game_, rules_, opening_, result_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    }
    for (QLineEdit* date : {from_, to_}) {
        connect(date, &QLineEdit::textChanged, this, [this, date](const QString& text) {
            const bool isWrong = !text.isEmpty() && !periodOf(text).first.isValid();
            date->setStyleSheet(isWrong ? "QLineEdit { text-decoration: line-through; color: " + theme().danger.name() +
                                              " }"
                                        : QString());
            emit changed();
        });
    }
    for (QSpinBox* moves : {fewest_, most_}) {
        moves->setRange(0, MoveTree::kMaxDepth);
        connect(moves, &QSpinBox::valueChanged, this, &FilterBar::changed);
    }
    whenRestyled(this, [this] { setFacets(Facets(facets_)); });
}

void FilterBar::setFacets(const Facets& facets) {
    const QString chosen = chosenPlayer();
    facets_ = facets;
    Offers games;
    for (const GameLook* look : allLooks()) {
        games.emplace_back(look->title(), QString::fromStdString(look->game().info().id));
    }
    offerIn(*game_, Tr::tr("Any game"), games);

    const QSignalBlocker quietly(player_);
    QStringList names;
    for (const QString& key : facets.players.mid(0, kMostPlayersListed)) {
        names += participantName(playerOfKey(key));
    }
    player_->clear();
    player_->addItems(names);
    player_->setCurrentIndex(-1);
    player_->setEditText(participantName(playerOfKey(chosen)));
    offerChoices();
}

std::vector<Facets::OfGame> FilterBar::gamesInView() const {
    std::vector<Facets::OfGame> games = facets_.games;
    std::erase_if(games, [this](const Facets::OfGame& own) { return game() != nullptr && own.game != game(); });
    return games;
}

void FilterBar::offerChoices() {
    Offers rules;
    Offers openings;
    for (const Facets::OfGame& own : gamesInView()) {
        for (const QString& code : own.rules) {
            rules.emplace_back(lookOf(*own.game).rulesName(code.toStdString()), code);
        }
        for (const QString& code : own.openings) {
            openings.emplace_back(lookOf(*own.game).openingName(code.toStdString()), code);
        }
    }
    offerIn(*rules_, Tr::tr("Any rules"), rules);
    offerIn(*opening_, Tr::tr("Any opening"), openings);
    opening_->setEnabled(!openings.empty());
    offerResults();
}

void FilterBar::offerResults() {
    Offers results;
    if (!chosenPlayer().isEmpty()) {
        results = {{Tr::tr("The player won"), static_cast<int>(SeatResult::Won)},
                   {Tr::tr("The player drew"), static_cast<int>(SeatResult::Drawn)},
                   {Tr::tr("The player lost"), static_cast<int>(SeatResult::Lost)}};
    }
    for (const Facets::OfGame& own : gamesInView()) {
        for (const QString& code : own.results) {
            results.emplace_back(resultCodeText(*own.game, code), code);
        }
    }
    offerIn(*result_, Tr::tr("Any result"), results);
}

QString FilterBar::chosenPlayer() const {
    const QString typed = player_->currentText().simplified();
    const int listed = typed.isEmpty() ? -1 : player_->findText(typed, Qt::MatchFixedString);
    return listed >= 0 ? facets_.players[listed] : playerKey({.name = typed});
}

QString FilterBar::playerName() const {
    return participantName(playerOfKey(chosenPlayer()));
}

const Game* FilterBar::game() const {
    return findGame(game_->currentData().toString().toStdString());
}

MatchFilter FilterBar::filter() const {
    const QVariant result = result_->currentData();
    const bool isPlayers = result.typeId() == QMetaType::Int;
    return {.game = game_->currentData().toString(),
            .rules = rules_->currentData().toString(),
            .opening = opening_->currentData().toString(),
            .result = isPlayers ? QString() : result.toString(),
            .from = periodOf(from_->text()).first,
            .to = periodOf(to_->text()).second,
            .fewestMoves = fewest_->value(),
            .mostMoves = most_->value() > 0 ? std::optional(most_->value()) : std::nullopt,
            .player = chosenPlayer(),
            .seatResult = isPlayers ? std::optional(static_cast<SeatResult>(result.toInt())) : std::nullopt};
}

bool FilterBar::isClear() const {
    return std::ranges::none_of(std::array{game_, rules_, opening_, result_}, &QComboBox::currentIndex) &&
           (player_->currentText() + from_->text() + to_->text()).isEmpty() && fewest_->value() + most_->value() == 0;
}

void FilterBar::clear() {
    const QSignalBlocker quietly(this);
    for (QComboBox* box : {game_, rules_, opening_, result_}) {
        box->setCurrentIndex(0);
    }
    player_->clearEditText();
    from_->clear();
    to_->clear();
    fewest_->setValue(0);
    most_->setValue(0);
}

void FilterBar::chooseGame(const Game& game) {
    const QSignalBlocker quietly(this);
    game_->setCurrentIndex(game_->findData(QString::fromStdString(game.info().id)));
}

} // namespace zhanqi
