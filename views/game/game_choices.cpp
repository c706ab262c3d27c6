#include "views/game/game_choices.h"

#include <QFileInfo>

namespace zhanqi {

Participant participantFor(const QString& choice) {
    if (choice == kPersonChoice || choice.toInt() > 0) {
        return {.person = choice == kPersonChoice, .level = choice.toInt()};
    }
    return {.name = QFileInfo(choice).fileName(), .engine = true, .program = choice};
}

} // namespace zhanqi
