#include "app/puzzle/own_blunders.h"

#include "core/formats/files.h"

namespace zhanqi {

std::vector<Blunder> ownBlunders(const MatchFolder& folder, const Game& game, const Progress& progress) {
    constexpr std::size_t kMostBlunders = 200;
    std::vector<Blunder> blunders;
    for (const QFileInfo& file : QDir(folder.pathOf(".")).entryInfoList({"*.zqm"}, QDir::Files, QDir::Time)) {
        progress.heedStop();
        try {
            // Few games have a review, and looking for one is far quicker than refereeing them all.
            const Source source = readSource(file.filePath());
            if (!source.bytes.contains("\"review\"")) {
                continue;
            }
            const MatchRecord record = parseMatch(source);
            if (&record.game() != &game || record.people().size() != 1 || record.holdsSecrets()) {
                continue;
            }
            for (Blunder& blunder : blundersIn(record.match, record.personSeat())) {
                const Match& before = blunder.puzzle.match;
                blunder.puzzle.id = lineFingerprint(before, before.tree.lineEnd()).toStdString();
                blunders.push_back(std::move(blunder));
            }
        } catch (const Refusal&) {
            // The library reports it.
        }
        if (blunders.size() >= kMostBlunders) {
            break;
        }
    }
    return blunders;
}

} // namespace zhanqi
