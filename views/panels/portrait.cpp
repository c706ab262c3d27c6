#include "views/panels/portrait.h"

#include "views/game/character_look.h"
#include "views/game/rating_text.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi {

Portrait::Portrait(int size) : size_(size) {
    face_->setAlignment(Qt::AlignTop);
    words_->setAlignment(Qt::AlignTop);
    setLayoutOf(this, hbox({face_, {vbox({heading_, {words_, 1}}, 2), 1}}, 10));
}

void Portrait::present(const QString& character, const QString& heading, const QString& words) {
    const QRect rect(0, 0, scaled(size_), scaled(size_));
    face_->setPixmap(drawPixmap(rect.size(), [&](QPainter& painter) {
        if (character.isEmpty()) {
            paintArtwork(painter, "icons/computer", rect - QMargins(1, 1, 1, 1) * scaled(size_ / 6), theme().faintInk);
        } else {
            paintFace(painter, rect, character);
        }
    }));
    heading_->setText(heading);
    words_->setText(words);
}

void Portrait::introduce(const Game& game, const Character& character, const Scoreboard& scores) {
    const QString id = QString::fromStdString(character.id);
    const Tally plain = scores.tally(game, character, false);
    const Tally assisted = scores.tally(game, character, true);
    const int games = plain.games() + assisted.games();
    const QString record =
        games == 0 ? QString() : Tr::tr("you won %1 of %2").arg(plain.wins + assisted.wins).arg(games);
    present(id, joinParts({characterWords(id).name, ratingText(character), record}), characterWords(id).habit);
}

} // namespace zhanqi
