#include "views/panels/player_box.h"

#include "core/formats/game_plugin.h"
#include "views/game/character_look.h"
#include "views/game/player_text.h"
#include "views/prompts/file_prompts.h"
#include "views/style/artwork.h"
#include "views/style/widgets.h"
#include "views/text/tr.h"

#include <QFileInfo>

namespace zhanqi {

QComboBox* makeLevelBox(int level) {
    auto* box = withName("level", new QComboBox);
    for (int offered = kLowestLevel; offered <= kHighestLevel; ++offered) {
        box->addItem(QString("%1  %2").arg(offered).arg(levelName(offered)), offered);
    }
    box->setCurrentIndex(box->findData(box->findData(level) < 0 ? kDefaultLevel : level));
    return box;
}

void addCharacters(QComboBox& box, const Game& game) {
    for (const Character& character : charactersOf(game)) {
        const QString id = QString::fromStdString(character.id);
        const QRect rect(0, 0, 32, 32);
        box.addItem(drawPixmap(rect.size(), [&](QPainter& painter) { paintFace(painter, rect, id); }),
                    characterWords(id).name, id);
    }
}

PlayerBox::PlayerBox(const Game& game, const QString& choice, QStringList& engines) : game_(game), engines_(engines) {
    addItem(Tr::tr("Human"), QString(kPersonChoice));
    for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
        addItem(participantName({.level = level}) + "  " + levelName(level), QString::number(level));
    }
    addCharacters(*this, game);
    if (!pluginOf(game).engineProtocols.empty()) {
        addItem(Tr::tr("Add an engine…"));
        offerEngines();
    }
    chosenIndex_ = findData(choice);
    setCurrentIndex(chosenIndex_);
    connect(this, &QComboBox::activated, this, [this] {
        if (this->choice().isEmpty()) {
            addEngine();
        }
        chosenIndex_ = currentIndex();
    });
}

void PlayerBox::keepOnlyAdvisers() {
    model()->removeRows(kHighestLevel + 1, static_cast<int>(charactersOf(game_).size()));
    model()->removeRows(0, kHighestLevel);
    setCurrentIndex(chosenIndex_ = 0);
}

void PlayerBox::nameAdvisers() {
    setItemText(0, Tr::tr("Zhanqi's engine"));
    if (count() > 1) {
        setItemText(count() - 1, Tr::tr("Add an engine…"));
    }
}

void PlayerBox::offerEngines() {
    for (const QString& path : engines_) {
        if (findData(path) < 0 && QFileInfo::exists(path)) {
            insertItem(count() - 1, QFileInfo(path).fileName(), path);
        }
    }
}

void PlayerBox::addEngine() {
    setCurrentIndex(chosenIndex_);
    if (const QString path = askEngine(this, game_); !path.isEmpty()) {
        engines_ += path;
        engines_.removeDuplicates();
        emit engineAdded();
        setCurrentIndex(findData(path));
    }
}

} // namespace zhanqi
