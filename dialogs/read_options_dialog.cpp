#include "dialogs/read_options_dialog.h"

#include "dialogs/prompts.h"
#include "views/game_look.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace zhanqi {

std::optional<ReadOptions> askReadOptions(QWidget* parent, const MatchRecord& record, const ReadOptions& options) {
    const GameInfo& info = record.game().info();
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("How to read this file"));
    dialog.setMinimumWidth(440);
    auto* form = new QFormLayout(&dialog);
    for (const Reason& warning : record.warnings) {
        form->addRow(makeLabel([warning] { return reasonText(warning); }, "warning"));
    }

    QComboBox games;
    games.setObjectName("games");
    for (const QString& title : record.gameTitles) {
        games.addItem(Tr::tr("Game %1").arg(games.count() + 1) + "  " + title.left(60));
    }
    games.setCurrentIndex(options.gameIndex);
    if (games.count() > 1) {
        form->addRow(Tr::tr("The file holds several games"), &games);
    }

    QComboBox rules;
    rules.setObjectName("rules");
    rules.addItem(Tr::tr("As the file says"));
    for (const std::string& name : info.rules) {
        rules.addItem(lookOf(record.game()).rulesName(name), QString::fromStdString(name));
    }
    rules.setCurrentIndex(std::max(0, rules.findData(QString::fromStdString(options.rules))));
    QSpinBox size;
    if (!info.sizes.empty()) {
        size.setRange(std::ranges::min(info.sizes), std::ranges::max(info.sizes));
        size.setValue(record.match.start.size);
        form->addRow(Tr::tr("Rules"), &rules);
        form->addRow(Tr::tr("Board, if the file names none"), &size);
    }

    QComboBox encodings;
    encodings.setObjectName("encoding");
    encodings.setEditable(true);
    encodings.addItems({"", "UTF-8", "GB18030", "Big5", "Shift_JIS", "EUC-KR", "windows-1251", "windows-1252"});
    encodings.setCurrentText(options.encoding);
    encodings.lineEdit()->setPlaceholderText(Tr::tr("As the file says"));
    form->addRow(Tr::tr("Text encoding"), &encodings);
    form->addRow(makeDialogButtons(dialog, Tr::tr("Open")));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return ReadOptions{encodings.currentText().trimmed(), rules.currentData().toString().toStdString(), size.value(),
                       std::max(0, games.currentIndex())};
}

} // namespace zhanqi
