#include "views/teaching/piece_figures.h"

#include "views/board/signs.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/teaching/course.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>

namespace zhanqi {
namespace {

constexpr Seat kAttackersSeat = 0;
constexpr Seat kDefendersSeat = 1;

/// `height` is at a text scale of 1.
QPixmap piecePixmap(const BoardArt& art, Seat seat, Kind kind, int height, bool hasFallen = false) {
    const QRectF bounds = art.pieceOutline().boundingRect().adjusted(-4, -4, 4, 4);
    const qreal scale = scaled(height) / bounds.height();
    return drawPixmap((bounds.size() * scale).toSize(), [&](QPainter& painter) {
        painter.scale(scale, scale);
        painter.translate(-bounds.topLeft());
        painter.setOpacity(hasFallen ? 0.35 : 1);
        art.paintPiece(painter, seat, kind);
        if (hasFallen) {
            painter.setOpacity(1);
            paintCross(painter, bounds.height() / 5);
        }
    });
}

QString resultOfDuel(const std::optional<Battle>& battle) {
    if (!battle) {
        return Tr::tr("The attack is not allowed.");
    }
    if (battle->attackerFell == battle->defenderFell) {
        return battle->attackerFell ? Tr::tr("Both fall.") : Tr::tr("A stand-off: both stay.");
    }
    return battle->attackerFell ? Tr::tr("The attacker falls.") : Tr::tr("The attacker wins.");
}

class BattleFigure : public QWidget {
public:
    BattleFigure(const GameLook& look, const QStringList& rules)
        : look_(look), course_(look.game()), art_(look.art(framingOf(look.game()))) {
        QBoxLayout* column = setLayoutOf(this, vbox({{},
                                                     makeLabel(Tr::later("Attacker"), "heading"),
                                                     makeChoices(kAttackersSeat),
                                                     makeLabel(Tr::later("Defender"), "heading"),
                                                     makeChoices(kDefendersSeat)}));
        column->addSpacing(scaled(8));
        for (const QString& name : rules) {
            const Result& result =
                results_.emplace_back(Result{name.toStdString(), {new QLabel, new QLabel}, makeLabel({}, "reading")});
            result.words->setObjectName(name);
            column->addLayout(hbox({result.pieces[0], result.pieces[1], {result.words, 1}}));
        }
        column->addStretch();
        showResults();
    }

private:
    struct Result {
        std::string rules;
        std::array<QLabel*, 2> pieces;
        QLabel* words;
    };

    QLayout* makeChoices(Seat seat) {
        constexpr int kColumns = 6;
        auto* grid = new QGridLayout;
        grid->setSpacing(0);
        for (const Kind kind : look_.game().info().kinds) {
            auto* button = new QToolButton;
            const QPixmap piece = piecePixmap(*art_, seat, kind, 38);
            button->setProperty("role", "face");
            button->setText(look_.pieceName(kind));
            button->setToolTip(button->text());
            button->setIcon(piece);
            button->setIconSize(piece.deviceIndependentSize().toSize());
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            button->setCheckable(true);
            button->setChecked(grid->count() == seat);
            choices_[seat].addButton(button, kind);
            grid->addWidget(button, grid->count() / kColumns, grid->count() % kColumns);
        }
        connect(&choices_[seat], &QButtonGroup::idToggled, this, &BattleFigure::showResults);
        return grid;
    }

    void showResults() {
        const auto attacker = static_cast<Kind>(choices_[kAttackersSeat].checkedId());
        const auto defender = static_cast<Kind>(choices_[kDefendersSeat].checkedId());
        for (const auto& [rules, pieces, words] : results_) {
            const std::optional<Battle> battle = course_.duel(rules, attacker, defender);
            pieces[0]->setPixmap(piecePixmap(*art_, kAttackersSeat, attacker, 46, battle && battle->attackerFell));
            pieces[1]->setPixmap(piecePixmap(*art_, kDefendersSeat, defender, 46, battle && battle->defenderFell));
            words->setText(look_.rulesName(rules) + '\n' + resultOfDuel(battle));
        }
    }

    const GameLook& look_;
    Course course_;
    std::unique_ptr<BoardArt> art_;
    /// By seat. A button's id is its kind.
    std::array<QButtonGroup, 2> choices_;
    std::vector<Result> results_;
};

} // namespace

QWidget* makeArmyFigure(const GameLook& look) {
    constexpr int kColumns = 3;
    const Game& game = look.game();
    const auto art = look.art(framingOf(game));
    Random random(1);
    const Formation army = game.setUp().formationsIn(game.randomStart({}, random), {}).front().formation;
    auto* figure = new QWidget;
    auto* grid = new QGridLayout(figure);
    for (const Kind kind : game.info().kinds) {
        auto* piece = new QLabel;
        piece->setPixmap(piecePixmap(*art, 0, kind, 58));
        QLabel* name = makeLabel();
        name->setText(QString("%1 × %2").arg(look.pieceName(kind)).arg(std::ranges::count(army, kind)));
        piece->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        name->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        grid->addLayout(vbox({piece, name}, 2), grid->count() / kColumns, grid->count() % kColumns);
    }
    return figure;
}

QWidget* makeBattleFigure(const GameLook& look, const QStringList& rules) {
    return new BattleFigure(look, rules);
}

} // namespace zhanqi
