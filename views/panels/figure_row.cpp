#include "views/panels/figure_row.h"

#include "views/style/widgets.h"

namespace zhanqi {

FigureRow::FigureRow(const std::vector<Text>& captions, const char* role) {
    setProperty("role", "card");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    for (const Text& caption : captions) {
        const auto column = static_cast<int>(figures_.size());
        figures_ += makeLabel({}, role);
        figures_.last()->setObjectName(QString("figure%1").arg(column));
        int row = 0;
        for (QLabel* label : {figures_.last(), makeLabel(caption, "quiet")}) {
            label->setWordWrap(false);
            grid->addWidget(label, row++, column, Qt::AlignCenter);
        }
    }
}

void FigureRow::setFigures(const QStringList& figures) {
    for (qsizetype at = 0; at < figures_.size(); ++at) {
        figures_[at]->setText(figures[at]);
    }
}

} // namespace zhanqi
