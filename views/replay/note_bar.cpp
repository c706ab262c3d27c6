#include "views/replay/note_bar.h"

#include "views/board/note_signs.h"
#include "views/style/appearance.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QActionGroup>

namespace zhanqi {
namespace {

/// The text, or without one the note's shape.
QIcon iconOf(ReplayBoard::Note note, const QString& text) {
    QIcon icon;
    const QRect rect(0, 0, 28, 28);
    for (const QIcon::State state : {QIcon::Off, QIcon::On}) {
        const QColor ink = state == QIcon::On ? theme().field : theme().ink;
        const auto paint = [&](QPainter& painter) {
            if (text.isEmpty()) {
                painter.strokePath(outlineOf(static_cast<Markup::Shape>(note)).translated(14, 15), QPen(ink, 2.4));
            } else {
                paintText(painter, rect, text, 24, ink);
            }
        };
        icon.addPixmap(drawPixmap(rect.size(), paint), QIcon::Normal, state);
    }
    return icon;
}

} // namespace

QLayout* makeNoteBar(ReplayBoard& board) {
    using enum ReplayBoard::Note;
    struct Choice {
        ReplayBoard::Note note;
        QString sign;
        Text name;
    };
    const std::vector<Choice> choices{
        {Letter, "A", Tr::later("The next letter")}, {Number, "1", Tr::later("The next number")},
        {Triangle, {}, Tr::later("Triangle")},       {Square, {}, Tr::later("Square")},
        {Circle, {}, Tr::later("Circle")},           {Cross, {}, Tr::later("Cross")},
        {Typed, "…", Tr::later("Any text")}};
    QLabel* title = makeLabel(Tr::later("Right click"), "quiet");
    title->setWordWrap(false);
    auto* group = new QActionGroup(&board);
    QBoxLayout* row = hbox({title}, 3);
    for (const Choice& choice : choices) {
        QAction* action =
            group->addAction(makeToggle(&board, choice.name, {}, [&board, choice] { board.setNote(choice.note); }));
        action->setChecked(choice.note == Letter);
        whenRestyled(action, [action, choice] { action->setIcon(iconOf(choice.note, choice.sign)); });
        QToolButton* button = makeButton(action, "sign");
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        row->addWidget(button, 1);
    }
    return row;
}

} // namespace zhanqi
