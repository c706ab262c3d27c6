#include "dialogs/opponent_picker.h"

#include "views/board/signs.h"
#include "views/game/character_look.h"
#include "views/game/player_text.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

#include <QPainter>

namespace zhanqi {
namespace {

constexpr int kFaceSize = 36;

/// One that is yet to be opened is pale, and one that has been beaten has a tick.
QIcon faceIcon(const QString& id, bool isOpen, bool isBeaten) {
    const QRect rect(0, 0, scaled(kFaceSize), scaled(kFaceSize));
    return drawPixmap(rect.size(), [&](QPainter& painter) {
        paintFace(painter, rect, id);
        if (!isOpen) {
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(rect, withAlpha(Qt::black, 105));
        } else if (isBeaten) {
            paintEmblem(painter, {rect.width() * 0.58, rect.height() * 0.58, rect.width() * 0.42, rect.height() * 0.42},
                        "icons/ticked", theme().allowed);
        }
    });
}

} // namespace

OpponentPicker::OpponentPicker(const Game& game, const Scoreboard& scores) : game_(game), scores_(scores) {
    QBoxLayout* faces = hbox({}, 0);
    const Character* next = scores.nextOpponent(game);
    for (const Character& character : charactersOf(game)) {
        const QString id = QString::fromStdString(character.id);
        QToolButton* button = addChoice(id, "face", *faces);
        button->setText(characterWords(id).name);
        button->setToolTip(button->text());
        button->setIcon(faceIcon(id, &character <= next, scores.hasBeaten(game, character)));
        button->setIconSize({scaled(kFaceSize), scaled(kFaceSize)});
    }
    QBoxLayout* levels = hbox({}, 6);
    for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
        addChoice(QString::number(level), "level", *levels)->setText(QString("%1 %2").arg(level).arg(levelName(level)));
    }
    portrait_->setFixedHeight(scaled(58));
    setLayoutOf(this, vbox({faces, levels, portrait_}, 8));
    connect(&buttons_, &QButtonGroup::idToggled, this, [this](int /*id*/, bool isChecked) {
        if (isChecked) {
            emit chosen();
        }
    });
}

QToolButton* OpponentPicker::addChoice(const QString& choice, const char* role, QBoxLayout& row) {
    auto* button = new QToolButton;
    button->setProperty("role", role);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setCheckable(true);
    buttons_.addButton(button, static_cast<int>(choices_.size()));
    choices_ += choice;
    row.addWidget(button, 1);
    return button;
}

void OpponentPicker::setChoice(const QString& choice) {
    const QSignalBlocker quietly(buttons_);
    buttons_.setExclusive(false);
    for (QAbstractButton* button : buttons_.buttons()) {
        button->setChecked(choices_[buttons_.id(button)] == choice);
    }
    buttons_.setExclusive(true);
    const int level = choice.toInt();
    if (const Character* character = findCharacter(game_, choice)) {
        portrait_->introduce(game_, *character, scores_);
    } else if (level > 0 && ladderOf(game_) != nullptr) {
        const QString rating = QString::number(qRound(ladderOf(game_)->ratingOf({level})));
        portrait_->present({}, joinParts({participantName({.level = level}), rating}),
                           Tr::tr("A level has no habits to find, and can play a rated game."));
    } else {
        portrait_->present({}, {}, Tr::tr("The players are under “More options”."));
    }
}

} // namespace zhanqi
