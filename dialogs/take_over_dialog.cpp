#include "dialogs/take_over_dialog.h"

#include "views/panels/player_box.h"
#include "views/prompts/prompts.h"
#include "views/style/widgets.h"

#include <QFormLayout>

namespace zhanqi {

std::optional<TakeOver> askTakeOver(QWidget* parent, const GameLook& look, const Snapshot& position,
                                    const TakeOver& suggestion) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Play on from here"));
    auto* seats = withName("seat", new QComboBox);
    for (Seat seat = 0; seat < std::ssize(position.seats); ++seat) {
        if (position.seats[seat].present && !position.seats[seat].defeated) {
            seats->addItem(look.seatName(seat), seat);
        }
    }
    seats->setCurrentIndex(std::max(0, seats->findData(suggestion.seat)));
    QComboBox* levels = makeLevelBox(suggestion.level);

    auto* form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("Your seat"), seats);
    form->addRow(Tr::tr("Computer's level"), levels);
    form->addRow(makeLabel(Tr::later("The replay will not change. The new game is scored as assisted."), "quiet"));
    form->addRow(makeDialogButtons(dialog, Tr::tr("Play")));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return TakeOver{seats->currentData().toInt(), levels->currentData().toInt()};
}

} // namespace zhanqi
