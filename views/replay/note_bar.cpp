#include "views/replay/note_bar.h"

#include "views/style/widgets.h"

#include <QActionGroup>

namespace zhanqi {

QLayout* makeNoteBar(ReplayBoard& board) {
    using enum ReplayBoard::Note;
    const std::vector<std::tuple<ReplayBoard::Note, const char*, Text>> notes{
        {Letter, "A", Tr::later("The next letter")}, {Number, "1", Tr::later("The next number")},
        {Triangle, "△", Tr::later("Triangle")},      {Square, "□", Tr::later("Square")},
        {Circle, "○", Tr::later("Circle")},          {Cross, "×", Tr::later("Cross")},
        {Typed, "…", Tr::later("Any text")}};
    auto* group = new QActionGroup(&board);
    QBoxLayout* row = hbox({}, 2);
    for (const auto& [note, sign, name] : notes) {
        QAction* action =
            group->addAction(makeToggle(&board, name, {}, [&board, chosen = note] { board.setNote(chosen); }));
        action->setIconText(sign);
        action->setChecked(note == Letter);
        QToolButton* button = makeButton(action, "tool");
        bindText(button, "accessibleName", name);
        row->addWidget(button, 1);
    }
    return row;
}

} // namespace zhanqi
