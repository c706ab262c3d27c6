#include "views/library/formation_report_view.h"

#include "views/library/formation_entry.h"
#include "views/library/library_text.h"

#include <QCache>

namespace zhanqi {

class FormationReportView::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const Game& game() const { return *game_; }
    const PlayedFormation& at(int row) const { return *rows_[row]; }

    void setFormations(const Game& game, std::vector<PlayedFormation> formations, bool bestFirst) {
        game_ = &game;
        formations_ = std::move(formations);
        thumbnails_.clear();
        arrange(bestFirst);
    }

    /// The best is the one whose interval starts highest, so that one lucky game does not lead.
    void arrange(bool bestFirst) {
        beginResetModel();
        rows_.clear();
        for (const PlayedFormation& played : formations_) {
            rows_.push_back(&played);
        }
        if (bestFirst) {
            std::ranges::stable_sort(rows_, std::greater(), [](const PlayedFormation* played) {
                return played->tally.games() > 0 ? played->tally.interval().first : -1;
            });
        }
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const PlayedFormation& played = at(index.row());
        switch (role) {
        case Qt::DisplayRole:
            return joinParts({Tr::tr("Played %n time(s)", nullptr, played.armies),
                              played.players > 0 ? Tr::tr("%n player(s)", nullptr, played.players) : QString()});
        case FormationDelegate::kDetailsRole: return details(played);
        case Qt::DecorationRole:
            if (!thumbnails_.contains(&played)) {
                thumbnails_.insert(&played, new QPixmap(formationThumbnail({game_, played.formation})));
            }
            return *thumbnails_[&played];
        default: return {};
        }
    }

private:
    static QString details(const PlayedFormation& played) {
        QStringList lines;
        if (played.likeness > 0) {
            lines += Tr::tr("%1 of %2 pieces in the same place").arg(played.likeness).arg(played.formation.size());
        }
        if (played.tally.games() > 0) {
            lines << Tr::tr("Score %1").arg(scoreText(played.tally)) << tallyText(played.tally);
        }
        return lines.join('\n');
    }

    const Game* game_ = nullptr;
    std::vector<PlayedFormation> formations_;
    std::vector<const PlayedFormation*> rows_;
    mutable QCache<const PlayedFormation*, QPixmap> thumbnails_;
};

FormationReportView::FormationReportView()
    : model_(new Model(this)),
      legend_(makeLabel(Tr::later("Where each piece stood, in per cent of these armies. The front row is at the top. "
                                  "A score's 95% interval is in brackets."),
                        "quiet")) {
    const auto chosen = [this] { return model_->at(list_->currentIndex().row()); };
    showGames_ = makeAction(this, Tr::later("Show its games"), {}, [=, this] { emit gamesWanted(chosen()); });
    keep_ = makeAction(this, Tr::later("Add to my formations"), {}, [=, this] {
        emit keepWanted(chosen());
        showCommands();
    });
    bindText(list_, "accessibleName", Tr::later("Formations"));
    bindText(order_, "accessibleName", Tr::later("Order"));
    list_->setModel(model_);
    list_->setItemDelegate(new FormationDelegate(list_));
    list_->setUniformItemSizes(true);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setScaledWidth(list_, 330);
    order_->addItems({{}, {}});

    QBoxLayout* left = vbox({order_, {list_, 1}, buttonRow({showGames_, keep_})});
    QBoxLayout* right = vbox({summary_, {maps_, 1}, legend_});
    setLayoutOf(this, hbox({left, {right, 1}}, 14));

    connect(order_, &QComboBox::currentIndexChanged, this, [this](int order) { model_->arrange(order == 1); });
    connect(model_, &Model::modelReset, this, [this] {
        list_->setCurrentIndex(model_->index(0));
        showCommands();
    });
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &FormationReportView::showCommands);
    connect(list_, &QListView::activated, showGames_, &QAction::trigger);
    showCommands();
}

void FormationReportView::setReport(const Game& game, FormationReport report, const QString& player) {
    maps_->setReport(game, report);
    legend_->setVisible(report.armies > 0);
    const QString armies =
        Tr::tr("Armies: %1. Different formations: %2.").arg(report.armies).arg(report.formations.size());
    QStringList lines{player.isEmpty() ? armies : player + " · " + armies};
    if (report.tally.games() > 0) {
        lines += Tr::tr("Score %1").arg(scoreText(report.tally)) + " · " + tallyText(report.tally);
    }
    if (report.firstAttack) {
        lines += Tr::tr("Half of them had attacked by their move %1.").arg(*report.firstAttack);
    }
    summary_->setText(report.armies > 0 ? lines.join('\n') : Tr::tr("No formation matches the filters."));
    const bool isLikened = !report.formations.empty() && report.formations.front().likeness > 0;
    order_->setItemText(0, isLikened ? Tr::tr("Most similar") : Tr::tr("Most played"));
    order_->setItemText(1, Tr::tr("Best score"));
    model_->setFormations(game, std::move(report.formations), order_->currentIndex() == 1);
}

void FormationReportView::showCommands() {
    const QModelIndex current = list_->currentIndex();
    const bool isNew = current.isValid() && isNew_(model_->game(), model_->at(current.row()).formation);
    showGames_->setEnabled(current.isValid());
    keep_->setEnabled(isNew);
    setWords(keep_, current.isValid() && !isNew ? Tr::tr("In my formations") : Tr::tr("Add to my formations"));
}

} // namespace zhanqi
