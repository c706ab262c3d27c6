#include "views/print/printed_position.h"

#include "views/board/board_scene.h"

namespace zhanqi {

Drawing drawingOf(const GameLook& look, const PrintedPosition& position) {
    if (look.info().printedDiagram != nullptr) {
        return look.info().printedDiagram(position);
    }
    BoardScene scene;
    Framing framing = position.framing;
    framing.allowsAids = false;
    scene.setStage(look, framing);
    scene.show(position.before);
    scene.setLine(position.line);
    scene.setNotes(position.labels, position.markup, {});
    // As a picture, since its shadows and grain make a slow page of thousands of shapes.
    constexpr int kPrintedPixels = 1300;
    const QSizeF size = scene.sceneRect().size();
    const QImage image = imageOf(drawingOf(scene), 2).scaledToWidth(kPrintedPixels, Qt::SmoothTransformation);
    return {size, [size, image](QPainter& painter) { painter.drawImage(QRectF({}, size), image); }};
}

} // namespace zhanqi
