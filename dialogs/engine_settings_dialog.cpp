#include "dialogs/engine_settings_dialog.h"

#include "views/prompts/prompts.h"
#include "views/style/widgets.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QSpinBox>

namespace zhanqi {

std::optional<EngineSettings> askEngineSettings(QWidget* parent, const QString& name, const EngineSettings& settings) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Engine settings"));
    auto* seconds = withName("seconds", new QDoubleSpinBox);
    seconds->setDecimals(1);
    seconds->setRange(0, EngineSettings::kMostMilliseconds / 1000.0);
    seconds->setSpecialValueText(Tr::tr("Same as Zhanqi"));
    seconds->setValue(settings.milliseconds / 1000.0);
    auto* threads = withName("threads", new QSpinBox);
    threads->setRange(1, EngineSettings::kMostThreads);
    threads->setValue(settings.threads);
    auto* megabytes = withName("megabytes", new QSpinBox);
    megabytes->setRange(0, EngineSettings::kMostMegabytes);
    megabytes->setSingleStep(128);
    megabytes->setSpecialValueText(Tr::tr("The engine decides"));
    megabytes->setValue(settings.megabytes);

    auto* form = new QFormLayout(&dialog);
    form->addRow(makeLabel([name] { return name; }, "title"));
    form->addRow(Tr::tr("Seconds a move"), seconds);
    form->addRow(Tr::tr("Threads"), threads);
    form->addRow(Tr::tr("Memory in MB"), megabytes);
    form->addRow(makeLabel(Tr::later("Under a time limit it never gets more than its clock can spare."), "quiet"));
    form->addRow(makeDialogButtons(dialog, Tr::tr("Save")));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return EngineSettings{qRound(1000 * seconds->value()), threads->value(), megabytes->value()};
}

} // namespace zhanqi
