#pragma once

#include "views/game/game_choices.h"

#include <QComboBox>

namespace zhanqi {

/// The computer's levels; each item's data is its level.
QComboBox* makeLevelBox(int level);

/// Asks the user for an engine, and returns its path or an empty one.
using EnginePicker = std::function<QString(QWidget* parent)>;

/// Offers a person, the computer's levels and, given a list, the engines in it and a way to add one to it.
class PlayerBox : public QComboBox {
    Q_OBJECT

public:
    PlayerBox(const QString& choice, const QString& fallback, QStringList* engines, EnginePicker pickEngine);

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

    QStringList* engines_;
    EnginePicker pickEngine_;
    int chosenIndex_ = 0;
};

} // namespace zhanqi
