#include "views/prompts/prompts.h"

#include "views/text/loss_text.h"
#include "views/text/reason_text.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace zhanqi {
namespace {

std::unique_ptr<QMessageBox> makeBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                     QMessageBox::StandardButtons buttons) {
    auto box = std::make_unique<QMessageBox>(icon, Tr::tr("Zhanqi"), QString(), buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

} // namespace

void tell(QWidget* parent, const QString& text, const QString& detail) {
    makeBox(parent, QMessageBox::Information, (text + "\n\n" + detail).trimmed(), QMessageBox::Ok)->exec();
}

void complain(QWidget* parent, const QString& text, const QString& detail) {
    makeBox(parent, QMessageBox::Warning, text + "\n\n" + detail, QMessageBox::Ok)->exec();
}

bool tellAndOffer(QWidget* parent, const QString& text, const QString& offer) {
    const auto box = makeBox(parent, QMessageBox::Information, text, QMessageBox::Ok);
    const QAbstractButton* offered = box->addButton(offer, QMessageBox::ActionRole);
    box->setEscapeButton(QMessageBox::Ok);
    box->exec();
    return box->clickedButton() == offered;
}

void warnOfLosses(QWidget* parent, const Losses& losses) {
    if (!losses.empty()) {
        complain(parent, Tr::tr("Saved, but some things were left out."), lossText(losses));
    }
}

void listProblems(QWidget* parent, const QString& text, const std::vector<FileProblem>& problems) {
    if (problems.empty()) {
        tell(parent, text);
        return;
    }
    QStringList lines;
    for (const FileProblem& problem : problems) {
        lines += fileProblemText(QDir::toNativeSeparators(problem.path), problem.reason);
    }
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Zhanqi"));
    dialog.resize(720, 380);
    auto* list = new QPlainTextEdit(lines.join('\n'));
    list->setReadOnly(true);
    list->setAccessibleName(text);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    dialog.setLayout(vbox({makeLabel([text] { return text; }), list, buttons}));
    dialog.exec();
}

bool attempt(QWidget* parent, const QString& failure, const QString& path, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Refusal& refusal) {
        complain(parent, failure,
                 path.isEmpty() ? reasonText(refusal.reason())
                                : fileProblemText(QDir::toNativeSeparators(path), refusal.reason()));
        return false;
    }
}

bool tryOpening(QWidget* parent, const QString& path, const std::function<void()>& read) {
    return attempt(parent, Tr::tr("The file cannot be opened."), path, read);
}

bool trySaving(QWidget* parent, const QString& path, const std::function<void()>& write) {
    return attempt(parent, Tr::tr("The change could not be saved."), path, write);
}

int choose(QWidget* parent, const QString& question, const QStringList& answers) {
    const auto box = makeBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons += box->addButton(answer, QMessageBox::AcceptRole);
    }
    // A lone answer is one that cannot be taken back, so a stray Enter must not give it.
    if (answers.size() == 1) {
        box->setDefaultButton(QMessageBox::Cancel);
    }
    box->exec();
    return static_cast<int>(buttons.indexOf(box->clickedButton()));
}

bool confirm(QWidget* parent, const QString& question, const QString& answer) {
    return choose(parent, question, {answer}) == 0;
}

bool settleUnsaved(QWidget* parent, const QString& question, const std::function<bool()>& save) {
    const int answer = choose(parent, question, {Tr::tr("Save"), Tr::tr("Don't save")});
    return answer == 1 || (answer == 0 && save());
}

std::optional<QString> askName(QWidget* parent, const QString& question, const QString& suggestion, int longest) {
    const QString shown = suggestion.left(longest);
    QInputDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Zhanqi"));
    dialog.setLabelText(question);
    // The field is made when the dialog is first given a text.
    dialog.setTextValue({});
    dialog.findChild<QLineEdit*>()->setMaxLength(longest);
    dialog.setTextValue(shown);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return dialog.textValue() == shown ? suggestion : dialog.textValue().trimmed();
}

QWidget* makeDialogButtons(QDialog& dialog, const QString& acceptText) {
    // The dialog keeps a default only if the button is already its own.
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, &dialog);
    QPushButton* accept = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    accept->setObjectName("accept");
    accept->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

bool confirmForfeit(QWidget* parent, const Reason& rule) {
    const auto box = makeBox(parent, QMessageBox::Warning,
                             reasonText(rule) + '\n' + Tr::tr("If you play there, you lose."), QMessageBox::Cancel);
    const QAbstractButton* anyway = box->addButton(Tr::tr("Play it anyway"), QMessageBox::DestructiveRole);
    box->setDefaultButton(QMessageBox::Cancel);
    box->exec();
    return box->clickedButton() == anyway;
}

} // namespace zhanqi
