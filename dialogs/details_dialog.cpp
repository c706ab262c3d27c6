#include "dialogs/details_dialog.h"

#include "dialogs/option_boxes.h"
#include "views/game/narration.h"
#include "views/prompts/prompts.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QDialog>
#include <QFormLayout>
#include <QPushButton>

namespace zhanqi {
namespace {

/// The rows that both dialogs have. A field that is not touched keeps its value exactly.
class DetailsDialog : public QDialog {
public:
    DetailsDialog(QWidget* parent, const QString& title, const GameLook& look, MatchDetails details)
        : QDialog(parent), look_(look), details_(std::move(details)) {
        setWindowTitle(title);
        setMinimumWidth(scaled(460));
    }

    QFormLayout& form() { return *form_; }

    void addDetails(const std::vector<Seat>& seats) {
        for (const Seat seat : seats) {
            names_[seat] = addField(look_.game().info().seats[seat].c_str(), " ", details_.names.value(seat));
        }
        event_ = addField("event", Tr::tr("Event"), details_.event);
        round_ = addField("round", Tr::tr("Round", "of a tournament"), details_.round);
        date_ = addField("date", Tr::tr("Date"), details_.date.dayText());
        date_->setPlaceholderText(Tr::tr("Year-month-day"));
    }

    void namePlayers(const Options& options) {
        for (const auto& [seat, field] : names_) {
            qobject_cast<QLabel*>(form_->labelForField(field))->setText(look_.playerName(seat, options));
        }
    }

    std::optional<MatchDetails> ask(const QString& acceptText) {
        QLabel* objection = withName("objection", makeLabel({}, "warning"));
        objection->hide();
        form_->addRow(objection);
        form_->addRow(makeDialogButtons(*this, acceptText));
        names_.begin()->second->setFocus();
        while (exec() == Accepted) {
            if (date().isKnown() || date_->text().trimmed().isEmpty()) {
                return entered();
            }
            showText(objection, Tr::tr("Write the date as in 2026-10-31, or leave it empty."));
            date_->setFocus();
        }
        return std::nullopt;
    }

private:
    NameEdit* addField(const char* name, const QString& label, const QString& value) {
        auto* field = withName(name, new NameEdit);
        field->setName(value);
        form_->addRow(label, field);
        return field;
    }

    MatchDate date() const {
        return date_->text() == details_.date.dayText() ? details_.date : MatchDate::fromWords(date_->text().trimmed());
    }

    MatchDetails entered() const {
        const auto valueOf = [](const NameEdit* field) {
            return field->isModified() ? field->name().simplified() : field->name();
        };
        MatchDetails details{details_.names, valueOf(event_), valueOf(round_), date(), details_.result};
        details.names.resize(std::ssize(look_.game().info().seats));
        for (const auto& [seat, field] : names_) {
            details.names[seat] = valueOf(field);
        }
        return details;
    }

    const GameLook& look_;
    MatchDetails details_;
    QFormLayout* form_ = new QFormLayout(this);
    std::map<Seat, NameEdit*> names_;
    NameEdit* event_ = nullptr;
    NameEdit* round_ = nullptr;
    NameEdit* date_ = nullptr;
};

QStringList resultNames(const MatchRecord& record) {
    QStringList names;
    for (const PossibleResult& possible : possibleResults(record.match)) {
        names += possible.result ? resultText(lookOf(record.game()), *possible.result) : Tr::tr("Unfinished");
    }
    return names;
}

} // namespace

std::optional<MatchDetails> askDetails(QWidget* parent, const MatchRecord& record) {
    const MatchDetails before = detailsOf(record);
    DetailsDialog dialog(parent, Tr::tr("Game details"), lookOf(record.game()), before);
    dialog.addDetails(record.match.start.seats);
    dialog.namePlayers(record.match.start.options);
    auto* result = withName("result", new QComboBox);
    result->addItems(resultNames(record));
    result->setCurrentIndex(before.result);
    result->setEnabled(result->count() > 1);
    dialog.form().addRow(Tr::tr("Result"), result);
    std::optional<MatchDetails> details = dialog.ask(Tr::tr("Done"));
    if (details) {
        details->result = result->currentIndex();
    }
    return details;
}

std::optional<MatchDetails> askResult(QWidget* parent, const MatchRecord& record) {
    MatchDetails details = detailsOf(record);
    if (!possibleResults(record.match)[details.result].result) {
        details.result = choose(parent, Tr::tr("How did the game end?"), resultNames(record));
    }
    return details.result < 0 ? std::nullopt : std::optional(details);
}

std::optional<NewRecord> askNewRecord(QWidget* parent, const GameLook& look, const NewRecord& suggestion,
                                      const QStringList& collections) {
    const Game& game = look.game();
    DetailsDialog dialog(parent, Tr::tr("New record"), look, suggestion.details);
    Options options;
    const auto fit = [&] {
        options = showFittedOptions(dialog, look, chosenOptions(dialog, game, {}));
        dialog.namePlayers(options);
    };
    for (const Option& option : game.info().options) {
        if (option.type == Option::Type::Word || option.type == Option::Type::Number) {
            QComboBox* box = makeOptionBox(option, suggestion.options);
            dialog.form().addRow(option.name == kRules ? Tr::tr("Rules") : look.optionLabel(option.name), box);
            QObject::connect(box, &QComboBox::activated, &dialog, fit);
        }
    }
    dialog.addDetails(game.blankStart().seats);
    QComboBox* collection = withName("collection", makeTitleBox(collections, suggestion.collection));
    dialog.form().addRow(Tr::tr("Collection"), collection);
    fit();
    const std::optional<MatchDetails> details = dialog.ask(Tr::tr("Enter the moves"));
    fit();
    return details ? std::optional(NewRecord{options, *details, titleIn(*collection)}) : std::nullopt;
}

} // namespace zhanqi
