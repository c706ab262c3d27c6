#include "app/puzzle/own_blunders.h"

#include "core/formats/files.h"
#include "core/formats/fingerprints.h"
#include "core/puzzle/blunders.h"

namespace zhanqi {

std::vector<Puzzle> ownBlunders(const MatchFolder& folder, const Game& game, const Progress& progress) {
    constexpr std::size_t kMostBlunders = 200;
    std::vector<Puzzle> blunders;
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
            for (Puzzle& blunder : blundersIn(record.match, record.personSeat())) {
                const Match& before = blunder.match;
                blunder.id = lineFingerprint(before, before.tree.lineEnd()).toStdString();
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
