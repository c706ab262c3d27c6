#include "views/sanguo/score_graph.h"

#include "views/panels/strength_graph.h"
#include "views/style/widgets.h"

namespace zhanqi::sanguo {

QWidget* makeScoreGraph(const PlayContext& context) {
    auto* graph = withName("scoreGraph", new StrengthGraph(110));
    context.column.insertWidget(context.column.indexOf(&context.moveList), graph);
    const auto refresh = [graph, context] {
        const bool isOver = context.session.isOver() && !context.board.isBehind();
        if (isOver) {
            const std::vector<Snapshot> views = context.session.views();
            std::vector<const Snapshot*> pointers(views.size());
            std::ranges::transform(views, pointers.begin(), [](const Snapshot& view) { return &view; });
            graph->setViews(context.session.header(), pointers);
            graph->setCurrent(context.lookBack.ply());
        }
        graph->setVisible(isOver);
    };
    QObject::connect(graph, &StrengthGraph::plyChosen, &context.lookBack, &LookBack::goTo);
    QObject::connect(&context.lookBack, &LookBack::moved, graph,
                     [graph, context] { graph->setCurrent(context.lookBack.ply()); });
    QObject::connect(&context.board, &PlayBoard::plyShown, graph, refresh);
    QObject::connect(&context.session, &GameSession::jumped, graph, refresh);
    refresh();
    return graph;
}

} // namespace zhanqi::sanguo
