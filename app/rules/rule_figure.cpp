#include "app/rules/rule_figure.h"

#include "app/lesson/lesson_board.h"
#include "app/navigator.h"
#include "app/rules/annotated_game.h"
#include "views/board/board_thumbnail.h"
#include "views/game/narration.h"
#include "views/panels/message_box.h"
#include "views/teaching/piece_figures.h"
#include "views/text/reason_text.h"

namespace zhanqi {
namespace {

/// It says what comes of a move, and can then be set up again.
class Diagram : public QWidget {
public:
    Diagram(const GameLook& look, const QString& id, const std::string& rules) : course_(look.game(), rules) {
        const Exercise& exercise = *course_.find(id);
        auto* board = new LessonBoard(LessonBoard::Use::Diagram);
        auto* message = new MessageBox;
        QAction* again = makeAction(this, Tr::later("Start over"), {"Ctrl+R"}, {});
        const auto begin = [=, &look, &exercise] {
            board->begin(look, exercise);
            message->say(exercise.lines.empty() ? Text() : Tr::later("Try it: you can play on this board."));
            again->setVisible(false);
        };
        QToolButton* button = makeButton(again, "second");
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        setLayoutOf(this, vbox({{board, 1}, hbox({{message, 1}, button})}));
        connect(again, &QAction::triggered, this, begin);
        connect(board, &LessonBoard::refused, this,
                [message](const Reason& reason) { message->warn([reason] { return reasonText(reason); }); });
        connect(board, &LessonBoard::played, this, [=, &look](const Ply& ply) {
            message->say([&look, ply, seen = board->board().snapshot()] { return narrate(look, ply, seen); });
            again->setVisible(true);
        });
        begin();
    }

private:
    Course course_;
};

QWidget* makeModelGame(const GameLook& look, const QString& name, Navigator& navigator) {
    const auto [record, pictured] = annotatedGame(name);
    const std::vector<Move> line = record.match.tree.mainLine();
    auto* picture = new BoardThumbnail;
    picture->setFocusPolicy(Qt::NoFocus);
    picture->setAccessibleName(Tr::tr("Board"));
    picture->setPosition(look, framingOf(record.header(), 0),
                         Referee(look.game(), record.match.start, std::span(line).first(pictured)).snapshot(kReferee));
    auto* figure = new QWidget;
    QAction* watch = makeAction(figure, Tr::later("Play through it, with notes"), {},
                                [&navigator, name] { navigator.showReplay(annotatedGame(name).record); });
    QObject::connect(picture, &QAbstractButton::clicked, watch, &QAction::trigger);
    setLayoutOf(figure, vbox({{picture, 1}, makeButton(watch, "primary")}));
    return figure;
}

} // namespace

QWidget* makeRuleFigure(const GameLook& look, const RulePage& page, const std::string& rules, Navigator& navigator) {
    const QString& kind = page.figure.first();
    const QStringList arguments = page.figure.mid(1);
    QWidget* picture = kind == "army"     ? makeArmyFigure(look)
                       : kind == "battle" ? makeBattleFigure(look, arguments)
                       : kind == "game"
                           ? makeModelGame(look, arguments.first(), navigator)
                           : new Diagram(look, kind, arguments.isEmpty() ? rules : arguments.first().toStdString());
    auto* figure = new QWidget;
    setLayoutOf(figure, vbox({withName("caption", makeLabel([caption = page.caption] { return caption; }, "heading")),
                              {picture, 1}}));
    return figure;
}

} // namespace zhanqi
