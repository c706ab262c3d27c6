#pragma once

#include "core/game/game.h"

#include <QComboBox>

namespace zhanqi {

/// The computer's levels; each item's data is its level.
QComboBox* makeLevelBox(int level);
/// Each item's data is the character's id.
void addCharacters(QComboBox& box, const Game& game);

/// Offers a person, the computer's levels and characters and, where the game has engines, those in the list and a way
/// to add to it.
class PlayerBox : public QComboBox {
    Q_OBJECT

public:
    PlayerBox(const Game& game, const QString& choice, QStringList& engines);

    /// Leaves only our best level and the engines.
    void keepOnlyAdvisers();
    /// After that, and after a change of language.
    void nameAdvisers();
    QString choice() const { return currentData().toString(); }
    /// Lists any engines that are new since it was made.
    void offerEngines();

signals:
    void engineAdded();

private:
    void addEngine();

    const Game& game_;
    QStringList& engines_;
    int chosenIndex_ = 0;
};

} // namespace zhanqi
