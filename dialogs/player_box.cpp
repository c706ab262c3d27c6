#include "dialogs/player_box.h"

#include "core/engines/engine_player.h"
#include "dialogs/prompts.h"
#include "views/narration.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

constexpr int kDefaultLevel = 3;

} // namespace

QComboBox* makeLevelBox(int level) {
    auto* box = new QComboBox;
    box->setObjectName("level");
    for (int offered = kLowestLevel; offered <= kHighestLevel; ++offered) {
        box->addItem(QString("%1  %2").arg(offered).arg(levelName(offered)), offered);
    }
    box->setCurrentIndex(box->findData(box->findData(level) < 0 ? kDefaultLevel : level));
    return box;
}

Participant participantFor(const QString& choice) {
    if (choice == kPersonChoice || choice.toInt() > 0) {
        return {.person = choice == kPersonChoice, .level = choice.toInt()};
    }
    return {.name = QFileInfo(choice).fileName(), .engine = true, .program = choice};
}

PlayerBox::PlayerBox(const QString& choice, const QString& fallback, QStringList* engines) : engines_(engines) {
    addItem(Tr::tr("A person"), QString(kPersonChoice));
    for (int level = kLowestLevel; level <= kHighestLevel; ++level) {
        addItem(participantName({.level = level}) + "  " + levelName(level), QString::number(level));
    }
    if (engines_ != nullptr) {
        addItem(Tr::tr("Add an engine…"));
        offerEngines();
    }
    chosenIndex_ = findData(findData(choice) < 0 || choice.isEmpty() ? fallback : choice);
    setCurrentIndex(chosenIndex_);
    connect(this, &QComboBox::activated, this, [this] {
        if (this->choice().isEmpty()) {
            addEngine();
        }
        chosenIndex_ = currentIndex();
    });
}

void PlayerBox::keepOnlyAdvisers() {
    model()->removeRows(0, kHighestLevel);
    setCurrentIndex(chosenIndex_ = 0);
}

void PlayerBox::nameAdvisers() {
    setItemText(0, Tr::tr("Advice from Zhanqi"));
    setItemText(count() - 1, Tr::tr("Add an engine…"));
}

void PlayerBox::offerEngines() {
    for (const QString& path : *engines_) {
        if (findData(path) < 0 && QFileInfo::exists(path)) {
            insertItem(count() - 1, QFileInfo(path).fileName(), path);
        }
    }
}

void PlayerBox::addEngine() {
    setCurrentIndex(chosenIndex_);
    for (const QString& path : askOpenPaths(this, {Tr::tr("Gomocup engines"), {"pbrain-*"}}, false)) {
        try {
            const EnginePlayer checked(path);
            *engines_ += path;
            engines_->removeDuplicates();
            emit engineAdded();
            setCurrentIndex(findData(path));
        } catch (const Refusal& refusal) {
            complain(this, Tr::tr("The engine cannot be added."), fileProblemText(path, refusal.reason()));
        }
    }
}

} // namespace zhanqi
