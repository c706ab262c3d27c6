#include "core/formats/game_plugin.h"

namespace zhanqi {

const GamePlugin& pluginOf(const Game& game) {
    static const GamePlugin kNone;
    static const std::vector<const GamePlugin*> kPlugins = listedPlugins();
    const auto found = std::ranges::find(kPlugins, &game, &GamePlugin::game);
    return found == kPlugins.end() ? kNone : **found;
}

std::shared_ptr<const Player> makeEngine(const Game& game, const QString& program) {
    Reason refused(Code::BadValue, {"players"});
    for (const EngineProtocol& protocol : pluginOf(game).engineProtocols) {
        try {
            return protocol.makePlayer(program);
        } catch (const Refusal& refusal) {
            refused = refusal.reason();
        }
    }
    throw Refusal(refused);
}

} // namespace zhanqi
