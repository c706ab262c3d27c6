#include "views/library/other_armies_dialog.h"

#include "core/library/formation_explorer.h"
#include "core/library/match_search.h"
#include "views/game/game_look.h"
#include "views/library/library_text.h"
#include "views/prompts/prompts.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QCompleter>
#include <QFormLayout>

namespace zhanqi {
namespace {

constexpr int kMostPlayersOffered = 5000;

} // namespace

OtherArmiesDialog::OtherArmiesDialog(const std::vector<Seat>& seats, const Snapshot& seen,
                                     const FormationLibrary& library, Library matches, const ArmySources& chosen,
                                     QWidget* parent)
    : QDialog(parent), library_(library), matches_(std::move(matches)) {
    setWindowTitle(Tr::tr("The computer's armies"));
    auto* form = new QFormLayout;
    for (const Seat seat : seats) {
        QComboBox* box = boxes_[seat] = withName(library.game().info().seats[seat].c_str(), new QComboBox);
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->completer()->setCompletionMode(QCompleter::PopupCompletion);
        box->completer()->setFilterMode(Qt::MatchContains);
        box->addItem(Tr::tr("Its own choice"));
        for (int row = 0; row < library.rowCount(); ++row) {
            if (!library.isDraft(row)) {
                box->addItem(wordedFormation(library, row).name.simplified(), row);
            }
        }
        if (chosen.contains(seat)) {
            box->setCurrentIndex(box->findText(chosen.at(seat).name));
            box->setEditText(chosen.at(seat).name);
        }
        form->addRow(lookOf(library.game()).seatLabel(seen, seat), box);
    }
    const Text purpose = Tr::later("Give a seat one of your formations, or type the name of a player whose games you "
                                   "have imported, and it will draw one of theirs. Such a game counts as assisted.");
    setLayout(vbox({makeLabel(purpose), form, message_, makeDialogButtons(*this, Tr::tr("OK"))}));
    setMinimumWidth(scaled(460));
    listingPlayers_.start([games = matches_, game = &library.game()](
                              const std::stop_token&) { return namedPlayers(games, *game, kMostPlayersOffered); },
                          [this](const QStringList& keys) { offerPlayers(keys); },
                          [this](const Reason& reason) { message_->warn(reason); });
}

void OtherArmiesDialog::offerPlayers(const QStringList& keys) {
    for (const auto& [seat, box] : boxes_) {
        const QString typed = box->currentText();
        for (const QString& key : keys) {
            box->addItem(Tr::tr("As played by %1").arg(playerOfKey(key).name), key);
        }
        box->setEditText(typed);
    }
}

std::vector<Formation> OtherArmiesDialog::formationsFor(const QVariant& choice) const {
    if (choice.typeId() == QMetaType::Int) {
        return {library_.record(choice.toInt()).formation};
    }
    std::vector<Formation> formations;
    for (const PlayedFormation& played :
         exploreFormations(matches_, library_.game(), {.player = choice.toString()}).formations) {
        formations.insert(formations.end(), played.armies, played.formation);
    }
    return formations;
}

void OtherArmiesDialog::accept() {
    sources_.clear();
    for (const auto& [seat, box] : boxes_) {
        const QString typed = box->currentText().simplified();
        // Two formations may have one name, and a player's may be typed alone.
        int at = typed == box->itemText(box->currentIndex()) ? box->currentIndex() : box->findText(typed);
        at = at >= 0 ? at : box->findData(playerKey({.name = typed}));
        if (at == 0 || typed.isEmpty()) {
            continue;
        }
        try {
            sources_[seat] = {box->itemText(at), at < 0 ? std::vector<Formation>() : formationsFor(box->itemData(at))};
        } catch (const Refusal& refusal) {
            message_->warn(refusal.reason());
            return;
        }
        if (sources_[seat].formations.empty()) {
            message_->warn([typed] { return Tr::tr("No formation or imported player is called “%1”.").arg(typed); });
            box->setFocus();
            return;
        }
    }
    QDialog::accept();
}

} // namespace zhanqi
