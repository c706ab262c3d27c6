#include "app/home_page.h"

#include "views/board/board_picture.h"
#include "views/style/widgets.h"

namespace zhanqi {
namespace {

/// A game's opening position, drawn by its own art.
class Preview : public QWidget {
public:
    explicit Preview(const GameLook& look) : art_(look.art(framingOf(look.game()))) {
        const Game& game = look.game();
        Random random(1);
        Referee referee(game, game.randomStart({}, random));
        for (const std::string& move : look.showcaseMoves()) {
            referee.play(game.parseMove(move));
        }
        snapshot_ = referee.snapshot(0);
        setMinimumHeight(120);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintPosition(painter, rect(), *art_, snapshot_);
    }

private:
    std::unique_ptr<BoardArt> art_;
    Snapshot snapshot_;
};

QLabel* centred(QLabel* label) {
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

HomePage::HomePage(const Scoreboard& scoreboard, QAction* resume, const QList<QAction*>& shortcuts) {
    auto* cards = new QHBoxLayout;
    cards->setSpacing(16);
    cards->addStretch();
    for (const GameLook* look : allLooks()) {
        cards->addWidget(makeCard(*look, scoreboard), 1);
    }
    cards->addStretch();

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* action : QList{resume} + shortcuts) {
        QToolButton* button = makeButton(action, action == resume ? "primary" : "large");
        button->setFixedSize(170, 46);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 10, 24, 20);
    column->setSpacing(12);
    column->addWidget(centred(makeLabel(Tr::later("Zhanqi"), "banner")));
    column->addLayout(cards, 1);
    column->addLayout(buttons);
}

void HomePage::setNotice(const Text& notice) {
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, centred(makeLabel(notice, "message")));
}

QWidget* HomePage::makeCard(const GameLook& look, const Scoreboard& scoreboard) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setMaximumWidth(1000);
    QLabel* score = centred(makeLabel({}, "quiet"));
    const auto showScore = [score, &scoreboard, &look] { score->setText(scoreboard.text(look.game())); };
    whenRestyled(score, showScore);
    connect(this, &HomePage::shown, score, showScore);
    QAction* play = makeAction(
        this, [&look] { return Tr::tr("Play %1").arg(look.fullTitle()); }, {},
        [this, &look] { emit gameChosen(&look.game()); });

    auto* column = new QVBoxLayout(card);
    column->addWidget(new Preview(look), 1);
    column->addWidget(centred(makeLabel([&look] { return look.tagline(); })));
    column->addWidget(score);
    QAction* learn = makeAction(this, Tr::later("Learn"), {}, [this, &look] { emit lessonChosen(&look.game()); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(play, "primary"), 5);
    buttons->addWidget(makeButton(learn, "second"), 2);
    column->addLayout(buttons);
    return card;
}

} // namespace zhanqi
