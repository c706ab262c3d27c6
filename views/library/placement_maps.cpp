#include "views/library/placement_maps.h"

#include "core/army/formation_rules.h"
#include "views/game/game_look.h"
#include "views/style/artwork.h"
#include "views/style/theme.h"

namespace zhanqi {
namespace {

constexpr int kTitleHeight = 20;
constexpr int kMapGap = 12;

} // namespace

void PlacementMaps::setReport(const Game& game, const FormationReport& report) {
    game_ = &game;
    armies_ = report.armies;
    placements_ = report.placements;
    cells_.clear();
    // The rows of a formation's text are those of its area, each centred on the same line.
    const QStringList rows = QString::fromStdString(game.setUp().text(game.setUp().blank())).split('/');
    grid_ =
        QSizeF(static_cast<qreal>(std::ranges::max(rows, {}, &QString::size).size()), static_cast<qreal>(rows.size()));
    for (int row = 0; row < rows.size(); ++row) {
        const qreal indent = (grid_.width() - static_cast<qreal>(rows[row].size())) / 2;
        for (int column = 0; column < rows[row].size(); ++column) {
            if (rows[row][column] != kUnusedPoint) {
                cells_.emplace_back(indent + column, row, 1, 1);
            }
        }
    }
    update();
}

void PlacementMaps::paintEvent(QPaintEvent* /*event*/) {
    if (armies_ == 0) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::string& kinds = game_->info().kinds;
    const int columns = width() > height() ? 4 : 3;
    const int rows = (static_cast<int>(kinds.size()) + columns - 1) / columns;
    const QSize each((width() + kMapGap) / columns, (height() + kMapGap) / rows);
    for (int at = 0; const Kind kind : kinds) {
        const QPoint corner(at % columns * each.width(), at / columns * each.height());
        paintMap(painter, QRect(corner, each - QSize(kMapGap, kMapGap)), kind);
        ++at;
    }
}

void PlacementMaps::paintMap(QPainter& painter, const QRectF& rect, Kind kind) const {
    paintText(painter, {rect.topLeft(), QSizeF(rect.width(), kTitleHeight)}, lookOf(*game_).pieceName(kind), 14,
              theme().ink, Qt::AlignCenter, QFont::Bold);
    const auto counts = placements_.find(kind);
    if (counts == placements_.end()) {
        return;
    }
    const QSizeF cell(rect.width() / grid_.width(), (rect.height() - kTitleHeight) / grid_.height());
    const double most = std::ranges::max(counts->second);
    for (std::size_t place = 0; place < cells_.size(); ++place) {
        const int count = counts->second[place];
        const QPointF corner(cells_[place].x() * cell.width(), kTitleHeight + cells_[place].y() * cell.height());
        const QRectF box = QRectF(rect.topLeft() + corner, cell).adjusted(1, 1, -1, -1);
        painter.setPen(Qt::NoPen);
        for (const QColor& colour : {theme().field, withAlpha(theme().accent, qRound(255 * count / most))}) {
            painter.setBrush(colour);
            painter.drawRoundedRect(box, 3, 3);
        }
        if (const int percent = qRound(100.0 * count / armies_); percent > 0) {
            paintText(painter, box, QString::number(percent), 11, count > most * 0.6 ? Qt::white : theme().ink);
        }
    }
}

} // namespace zhanqi
