#include "app/draft_recovery.h"

#include "views/game/game_look.h"
#include "views/prompts/progress_dialog.h"
#include "views/text/reason_text.h"
#include "views/text/tr.h"

#include <QFileInfo>

namespace zhanqi {
namespace {

class Recoverer {
public:
    Recoverer(QWidget* parent, Workspace& workspace) : parent_(parent), workspace_(workspace) {}

    Recovery run() {
        for (DraftFile& file : DraftFile::takeAbandoned(workspace_.path())) {
            const QString path = QDir::toNativeSeparators(file.textPath());
            try {
                recover(file);
            } catch (const Refusal& refusal) {
                recovery_.reports +=
                    Tr::tr("Unsaved work could not be recovered. It is kept, and the next start tries again.") + '\n' +
                    fileProblemText(path, refusal.reason());
            }
        }
        return std::move(recovery_);
    }

private:
    void recover(DraftFile& file) {
        std::optional<std::variant<EditedMatch, FormationRecord>> work;
        if (!runWithProgress(parent_, label(),
                             [&](const Progress& progress) { work = parseDraft(file.read(), progress); })) {
            return;
        }
        if (auto* formation = std::get_if<FormationRecord>(&*work)) {
            formation->name = Tr::tr("%1 (recovered)").arg(formation->name).trimmed();
            workspace_.formations(*formation->game).add(*formation);
            file.remove();
            recovery_.reports += lookOf(*formation->game).formationWords().recovered.arg(formation->name.left(80));
        } else {
            recoverReplay(std::get<EditedMatch>(*work), file);
        }
    }

    void recoverReplay(EditedMatch& match, DraftFile& file) {
        MatchRecord& record = match.record;
        if (!record.shownDate().isKnown()) {
            record.fileDate = MatchDate::ofInstant(QFileInfo(file.textPath()).lastModified());
        }
        try {
            runWithProgress(
                parent_, label(),
                [&](const Progress& /*progress*/) { recovery_.replayPath = workspace_.matches().add(record); },
                Cancelling::NotOffered);
        } catch (const Refusal& refusal) {
            if (refusal.reason().code != Code::TooLargeToWrite || recovery_.unfiled) {
                throw;
            }
            recovery_.unfiled.emplace(std::move(match), std::move(file));
            recovery_.reports += Tr::tr("A replay whose comments and variations were not saved is open again. It is "
                                        "too large for Replays: save it as .lib.");
            return;
        }
        file.remove();
        recovery_.reports +=
            Tr::tr("A replay whose comments and variations were not saved is now in Replays, under the date %1.")
                .arg(record.shownDate().text());
    }

    static QString label() { return Tr::tr("Recovering unsaved work…"); }

    QWidget* parent_;
    Workspace& workspace_;
    Recovery recovery_;
};

} // namespace

Recovery recoverDrafts(QWidget* parent, Workspace& workspace) {
    return Recoverer(parent, workspace).run();
}

} // namespace zhanqi
