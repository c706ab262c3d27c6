#pragma once

#include "core/puzzle/problems.h"

#include <QByteArray>
#include <QString>

/// A `.zqp` file: one set of problems, or one repertoire. All throw Refusal.
namespace zhanqi {

inline constexpr QLatin1StringView kProblemsExtension{"zqp"};

/// Each problem gets its id from its moves.
ProblemSet parseProblemSet(const QByteArray& file);
/// Without its problems, which spares their refereeing.
ProblemSet parseProblemSetHead(const QByteArray& file);
QByteArray problemSetBytes(const ProblemSet& set);
/// What results are kept under. It is stored, so it must never change.
std::string problemId(const Puzzle& problem);

} // namespace zhanqi
