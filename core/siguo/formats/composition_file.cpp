#include "core/siguo/formats/composition_file.h"

#include "core/formats/files.h"
#include "core/siguo/siguo_game.h"

namespace zhanqi::siguo {

void writeComposition(const QString& path, const Start& composition) {
    writeDocument(path, MatchRecord(game(), composition));
}

} // namespace zhanqi::siguo
