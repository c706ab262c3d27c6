#include "dialogs/option_boxes.h"

#include "core/storage/game_choices.h"

#include <QStandardItemModel>

namespace zhanqi {

QComboBox* makeOptionBox(const Option& option, const Options& chosen) {
    auto* box = new QComboBox;
    box->setObjectName(QString::fromStdString(option.name));
    for (const std::string& value : option.choices) {
        box->addItem(QString(), QString::fromStdString(value));
    }
    box->setCurrentIndex(std::max(0, box->findData(QString::fromStdString(chosen[option.name]))));
    return box;
}

QComboBox* optionBox(const QWidget& form, const Option& option) {
    return form.findChild<QComboBox*>(QString::fromStdString(option.name));
}

Options chosenOptions(const QWidget& form, const Game& game, Options others) {
    for (const Option& option : game.info().options) {
        if (const QComboBox* box = optionBox(form, option)) {
            others.set(option.name, option.choices[box->currentIndex()]);
        }
    }
    return others;
}

Options showFittedOptions(const QWidget& form, const GameLook& look, const Options& chosen,
                          const std::optional<Start>& position) {
    const auto offer = [&](const Option& option, const Options& before, const std::vector<std::string>& allowed) {
        QComboBox* box = optionBox(form, option);
        for (int at = 0; box != nullptr && at < box->count(); ++at) {
            const std::string& value = option.choices[at];
            box->setItemText(at, look.valueName(option.name, before.with(option.name, value)));
            qobject_cast<QStandardItemModel*>(box->model())
                ->item(at)
                ->setEnabled(std::ranges::count(allowed, value) > 0);
            box->setEnabled(allowed.size() > 1);
        }
    };
    Options fitted = fitOptions(look.game(), chosen, position, offer);
    for (const Option& option : look.game().info().options) {
        QComboBox* box = optionBox(form, option);
        for (int at = 0; box != nullptr && option.name == kRules && at < box->count(); ++at) {
            box->setItemText(at, look.rulesName(option.choices[at]));
        }
        if (box != nullptr) {
            const QSignalBlocker quietly(box);
            box->setCurrentIndex(box->findData(QString::fromStdString(fitted[option.name])));
        } else if (position && option.isInStart()) {
            fitted.set(option.name, position->options[option.name]);
        }
    }
    return fitted;
}

} // namespace zhanqi
