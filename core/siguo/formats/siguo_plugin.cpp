#include "core/formats/game_plugin.h"
#include "core/siguo/formats/qq_formation.h"
#include "core/siguo/formats/qq_replay.h"
#include "core/siguo/siguo_game.h"

namespace zhanqi::siguo {

const GamePlugin& plugin() {
    const auto parse = [](const Source& source, const Progress& /*progress*/) {
        return parseQqReplay(source.bytes, source.options.encoding);
    };
    static const GamePlugin siguo{.game = &game(),
                                  .matchFormats = {{"jgs", parse}},
                                  .formationFormats = {{"jql", parseQqFormation, qqFormationBytes}}};
    return siguo;
}

} // namespace zhanqi::siguo
