#include "dialogs/read_options_dialog.h"

#include "views/game/game_look.h"
#include "views/prompts/prompts.h"
#include "views/style/limited_edits.h"
#include "views/style/widgets.h"
#include "views/text/reason_text.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QListView>
#include <QSpinBox>

namespace zhanqi {
namespace {

/// Numbers the titles as they come into view, since there can be a hundred thousand.
class TitleModel : public QAbstractListModel {
public:
    explicit TitleModel(QStringList titles) : titles_(std::move(titles)) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(titles_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole) {
            return {};
        }
        return Tr::tr("Game %1").arg(index.row() + 1) + "  " + titles_[index.row()].left(kLongestName);
    }

private:
    QStringList titles_;
};

} // namespace

std::optional<ReadOptions> askReadOptions(QWidget* parent, const FileFindings& findings, const ReadOptions& options) {
    const GameInfo& info = findings.game->info();
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("How to read this file"));
    dialog.setMinimumWidth(440);
    auto* form = new QFormLayout(&dialog);
    for (const Reason& warning : findings.remarks) {
        form->addRow(makeLabel([warning] { return reasonText(warning); }, "warning"));
    }

    TitleModel titles(findings.titles);
    QListView games;
    games.setObjectName("games");
    games.setUniformItemSizes(true);
    games.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    games.setModel(&titles);
    games.setCurrentIndex(titles.index(options.gameIndex));
    QObject::connect(&games, &QListView::doubleClicked, &dialog, &QDialog::accept);
    if (const auto count = static_cast<int>(findings.titles.size()); count > 1) {
        games.setAccessibleName(Tr::tr("The file holds %L1 games. Choose one:").arg(count));
        form->addRow(makeLabel([&games] { return games.accessibleName(); }));
        form->addRow(&games);
    }

    QComboBox rules;
    rules.setObjectName("rules");
    const bool needsRules = std::ranges::count(findings.remarks, AnyEnum(Code::RulesInDoubt), &Reason::code) > 0;
    if (!needsRules) {
        rules.addItem(Tr::tr("As the file says"));
    }
    for (const std::string& name : info.rules()) {
        rules.addItem(lookOf(*findings.game).rulesName(name), QString::fromStdString(name));
    }
    rules.setCurrentIndex(std::max(0, rules.findData(QString::fromStdString(options.rules))));
    QSpinBox size;
    const Option* sizes = info.option(kSize);
    const int usualSize = sizes == nullptr ? 0 : std::stoi(sizes->defaultChoice);
    if (sizes != nullptr) {
        size.setRange(std::stoi(sizes->choices.front()), std::stoi(sizes->choices.back()));
        size.setValue(options.size > 0 ? options.size : usualSize);
        form->addRow(Tr::tr("Rules"), &rules);
        form->addRow(Tr::tr("Board size, if the file does not say"), &size);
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
    return ReadOptions{encodings.currentText().trimmed(), rules.currentData().toString().toStdString(),
                       size.value() == usualSize ? 0 : size.value(), std::max(0, games.currentIndex().row())};
}

} // namespace zhanqi
