#include "app/draft_keeper.h"

#include "core/formats/files.h"
#include "core/formats/formation_json.h"
#include "core/formats/match_json.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

#include <QElapsedTimer>
#include <QTimer>

namespace zhanqi {

void keepDraftsOf(Page& page, const Workspace& workspace, const QString& name) {
    const QString path = QDir(workspace.desk().draftsPath()).filePath(name);
    auto* due = new QTimer(&page);
    due->setSingleShot(true);
    const auto keep = [&page, due, path] {
        QElapsedTimer writing;
        writing.start();
        try {
            if (const std::optional<Document> work = page.unsavedWork()) {
                const auto* match = std::get_if<MatchRecord>(&*work);
                writeBytesInFolder(path, match != nullptr ? matchBytes(*match)
                                                          : formationBytes(std::get<FormationRecord>(*work)));
            } else {
                deleteFile(path);
            }
        } catch (const Refusal&) {
            // The edits are still on screen, and saving them says what is wrong.
        }
        // A huge tree is written seldom, so that editing it stays quick.
        constexpr int kSlowWrite = 100;
        due->setInterval(writing.elapsed() < kSlowWrite ? 0 : static_cast<int>(10 * writing.elapsed()));
    };
    due->callOnTimeout(&page, keep);
    QObject::connect(&page, &Page::workChanged, due, [due, keep] {
        if (due->interval() == 0) {
            keep();
        } else if (!due->isActive()) {
            due->start();
        }
    });
    QObject::connect(&page, &Page::workSettled, due, [due, path] {
        due->stop();
        QFile::remove(path);
    });
}

QStringList recoverDrafts(Workspace& workspace) {
    QStringList reports;
    for (const QFileInfo& file : QDir(workspace.desk().draftsPath()).entryInfoList({"*.zq?"}, QDir::Files)) {
        try {
            Document work = readDocument(file.filePath());
            if (auto* formation = std::get_if<FormationRecord>(&work)) {
                formation->name = Tr::tr("%1 (recovered)").arg(formation->name).trimmed();
                workspace.formations(*formation->game).add(*formation);
                reports += Tr::tr("A formation that was not saved is now in the library as “%1”.")
                               .arg(formation->name.left(80));
            } else {
                auto& match = std::get<MatchRecord>(work);
                match.date = file.lastModified();
                workspace.matches().add(match);
                reports +=
                    Tr::tr("A replay whose comments and variations were not saved is now the latest in Replays.");
            }
            deleteFile(file.filePath());
        } catch (const Refusal& refusal) {
            reports += fileProblemText(file.filePath(), refusal.reason());
        }
    }
    return reports;
}

} // namespace zhanqi
