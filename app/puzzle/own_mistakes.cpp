#include "app/puzzle/own_mistakes.h"

#include "core/formats/files.h"
#include "core/formats/fingerprints.h"
#include "core/puzzle/exercises.h"

namespace zhanqi {

std::vector<Puzzle> ownMistakes(const MatchFolder& folder, const Game& game, const Progress& progress) {
    constexpr std::size_t kMostMistakes = 200;
    std::vector<Puzzle> mistakes;
    for (const QFileInfo& file : QDir(folder.pathOf(".")).entryInfoList({"*.zqm"}, QDir::Files, QDir::Time)) {
        progress.heedStop();
        try {
            // Few games have a review, and looking for one is far quicker than refereeing them all.
            const Source source = readSource(file.filePath());
            if (!source.bytes.contains("\"confirmed\"")) {
                continue;
            }
            const MatchRecord record = parseMatch(source);
            if (&record.game() != &game || record.people().size() != 1 || record.holdsSecrets()) {
                continue;
            }
            const Seat seat = record.match.refereeAtEnd().snapshot(kReferee).seatHeldBy(record.personSeat());
            for (Puzzle& mistake : exercisesIn(record.match, seat)) {
                const Match& before = mistake.match;
                mistake.id = lineFingerprint(before, before.tree.lineEnd()).toStdString();
                mistakes.push_back(std::move(mistake));
            }
        } catch (const Refusal&) {
            // The library reports it.
        }
        if (mistakes.size() >= kMostMistakes) {
            break;
        }
    }
    return mistakes;
}

} // namespace zhanqi
