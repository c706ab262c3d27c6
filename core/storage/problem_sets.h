#pragma once

#include "core/puzzle/problems.h"

#include <QDir>

namespace zhanqi {

/// The sets of problems and the repertoires of a data folder, a file for each. A set is known by its game, its kind and
/// its title, which is what a head has. All but `heads` throw Refusal.
class ProblemSets {
public:
    explicit ProblemSets(const QDir& folder) : folder_(folder) {}

    /// By title, without their problems. A file that cannot be read is passed over, and never written.
    std::vector<ProblemSet> heads(const Game& game) const;
    /// Empty if there is none.
    ProblemSet read(const ProblemSet& head) const;
    /// In place of any that is there. One without problems is removed.
    void write(const ProblemSet& set) const;
    /// To the set that is there, if any. A problem that it has already takes the new caption and alternatives.
    void add(const ProblemSet& more) const;

private:
    QString pathOf(const ProblemSet& head) const;

    QDir folder_;
};

} // namespace zhanqi
