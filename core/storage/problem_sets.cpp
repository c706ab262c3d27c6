#include "core/storage/problem_sets.h"

#include "core/formats/bytes.h"
#include "core/formats/problem_file.h"

#include <QCryptographicHash>

namespace zhanqi {

QString ProblemSets::pathOf(const ProblemSet& head) const {
    constexpr int kDigits = 16;
    const QByteArray title = QByteArray::fromStdString((head.isRepertoire ? "repertoire " : "set ") + head.title);
    return folder_.filePath(QString("%1-%2.%3")
                                .arg(QString::fromStdString(head.game->info().id),
                                     QCryptographicHash::hash(title, QCryptographicHash::Sha256).toHex().left(kDigits),
                                     kProblemsExtension));
}

std::vector<ProblemSet> ProblemSets::heads(const Game& game) const {
    std::vector<ProblemSet> found;
    const QString pattern = QString::fromStdString(game.info().id) + "-*." + kProblemsExtension;
    for (const QFileInfo& file : QDir(folder_.path()).entryInfoList({pattern}, QDir::Files)) {
        try {
            found.push_back(parseProblemSetHead(readBytes(file.filePath())));
        } catch (const Refusal&) {
            // Adding to it says why.
        }
    }
    std::ranges::sort(found, {}, [](const ProblemSet& set) { return std::tie(set.isRepertoire, set.title); });
    return found;
}

ProblemSet ProblemSets::read(const ProblemSet& head) const {
    return QFile::exists(pathOf(head)) ? parseProblemSet(readBytes(pathOf(head)))
                                       : ProblemSet{head.game, head.title, head.isRepertoire};
}

void ProblemSets::write(const ProblemSet& set) const {
    set.problems.empty() ? deleteFile(pathOf(set)) : writeBytesInFolder(pathOf(set), problemSetBytes(set));
}

void ProblemSets::add(const ProblemSet& more) const {
    ProblemSet set = read(more);
    for (Puzzle problem : more.problems) {
        problem.id = problemId(problem);
        const auto known = std::ranges::find(set.problems, problem.id, &Puzzle::id);
        (known != set.problems.end() ? *known : set.problems.emplace_back()) = std::move(problem);
    }
    write(set);
}

} // namespace zhanqi
