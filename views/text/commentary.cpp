#include "views/text/commentary.h"

namespace zhanqi {

/// Generated from ZHANQI_GAMES.
std::vector<const Commentary*> listedCommentaries();

namespace {

std::vector<const Commentary*>& commentaries() {
    static std::vector<const Commentary*> all = listedCommentaries();
    return all;
}

} // namespace

void addCommentary(const Commentary& commentary) {
    commentaries().push_back(&commentary);
}

const Commentary& commentaryOf(const Game& game) {
    return **std::ranges::find(commentaries(), &game, [](const Commentary* each) { return &each->game(); });
}

} // namespace zhanqi
