#pragma once

#include "core/gomoku/formats/sgf_syntax.h"
#include "core/record/records.h"

#include <map>

namespace zhanqi::gomoku {

/// Where one game of an SGF file lies, and what must be known before its moves are read. It points into its collection.
struct SgfGame {
    /// The file up to the end of the game.
    QByteArrayView bytes;
    /// What `bytes` points into in place of the file, for a game that is put together from a root and one variation.
    QByteArray ownText;
    qsizetype begin = 0;
    QString encoding;
    LeadBytes leadBytes = LeadBytes::None;
    bool isCutShort = false;
    /// Where there are moves beside the game that belong to none, or -1.
    qsizetype strayMovesAt = -1;
    /// The first value on the main line of each root property, and of PL.
    std::map<std::string, std::string> header;
    /// The colour of the first move, if there is one.
    Seat firstMover = kNoSeat;
    /// How many nodes may set up stones: those up to the first move and the first branch.
    int setUpNodes = std::numeric_limits<int>::max();

    SgfScanner scanner() const { return {bytes, begin, leadBytes}; }
    /// Not decoded. Empty if there is none.
    QByteArray headerValue(const std::string& name) const;
};

/// Finds the games of an SGF file, one after another. A game that breaks off does not hide those after it.
class SgfCollection {
public:
    /// `encoding` is the user's, which comes before a game's own, or empty. Throws Refusal if it is unknown.
    SgfCollection(const QByteArray& bytes, const QString& encoding);

    /// Throws Refusal if there is not even a first game.
    std::optional<SgfGame> next(const Progress& progress);

private:
    /// A tree whose first variations each set up stones, and so are games of their own.
    struct ProblemSet {
        SgfGame whole;
        /// Where each variation's opening bracket is.
        std::vector<qsizetype> starts;
        std::size_t taken = 0;
    };

    std::optional<SgfGame> nextTree(const Progress& progress);
    SgfGame nextProblem(const Progress& progress);
    SgfGame outline(QByteArrayView bytes, qsizetype begin, const QString& encoding, const Progress& progress);

    QByteArray bytes_;
    QString encoding_;
    qsizetype at_ = 0;
    /// The set in hand last, after those that it is a chapter of.
    std::vector<ProblemSet> sets_;
    /// A branch that starts like a game is taken for one only once the file's brackets are known not to match.
    bool splitsAtRoots_ = false;
};

} // namespace zhanqi::gomoku
