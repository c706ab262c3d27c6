#pragma once

#include "views/library/placement_maps.h"
#include "views/style/widgets.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QListView>

namespace zhanqi {

/// The formations that a filter found, beside what their armies have in common.
class FormationReportView : public QWidget {
    Q_OBJECT

public:
    FormationReportView();

    /// `player` is whose armies they are, if anyone's.
    void setReport(const Game& game, FormationReport report, const QString& player);
    /// Whether that formation is to be offered for keeping.
    void setIsNew(std::function<bool(const Game&, const Formation&)> isNew) { isNew_ = std::move(isNew); }

signals:
    void gamesWanted(const zhanqi::PlayedFormation& formation);
    void keepWanted(const zhanqi::PlayedFormation& formation);

private:
    class Model;

    void showCommands();

    Model* model_;
    std::function<bool(const Game&, const Formation&)> isNew_;
    QComboBox* order_ = new QComboBox;
    QListView* list_ = withName("playedFormations", new QListView);
    QLabel* summary_ = withName("habits", makeLabel({}, "reading"));
    QLabel* legend_;
    PlacementMaps* maps_ = new PlacementMaps;
    QAction* showGames_;
    QAction* keep_;
};

} // namespace zhanqi
