#include "core/formats/problem_file.h"

#include "core/formats/decoding.h"
#include "core/formats/fingerprints.h"
#include "core/formats/json_fields.h"
#include "core/formats/own_file.h"
#include "core/formats/puzzle_set.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace zhanqi {
namespace {

constexpr QLatin1StringView kProblemsFormat{"zhanqi-problems"};
constexpr int kProblemsVersion = 1;
constexpr qsizetype kLongestTitle = 200;

JsonFields fieldsOfSet(const QByteArray& file) {
    const QByteArray bytes = markedTextAsUtf8(file).value_or(file);
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull()) {
        throw Refusal(jsonFault(bytes, error.offset));
    }
    return JsonFields(document.object());
}

ProblemSet takeHead(JsonFields& fields) {
    if (fields.take("format").toString().trimmed().toLower() != kProblemsFormat) {
        throw Refusal(Code::NotAProblemSet);
    }
    fields.takeVersion(kProblemsVersion);
    return {&fields.takeGame(),
            fields.takeRequired("title", QJsonValue::String).toString().left(kLongestTitle).simplified().toStdString(),
            fields.take("repertoire").toBool()};
}

void requireFew(std::size_t problems) {
    if (problems > ProblemSet::kMostProblems) {
        throw Refusal(Code::TooManyProblems, {std::to_string(ProblemSet::kMostProblems)});
    }
}

Puzzle problemFrom(const QJsonObject& json, const ProblemSet& set) {
    const Puzzle read = puzzleFromJson(json);
    if (read.match.game != set.game) {
        throw Refusal(Code::BadValue, {"game"});
    }
    const std::vector<Move> lead = read.match.tree.mainLine();
    Referee referee(*set.game, read.match.start, wholeLine(read));
    for (const Move& alternative : read.alternatives) {
        referee.rewind(lead.size());
        referee.play(alternative);
    }
    Puzzle problem = problemAt(read.match, lead, read.solution, MoveTree::kMaxDepth);
    if (problem.solution.empty()) {
        throw Refusal(Code::NoSolution);
    }
    problem.theme = set.isRepertoire ? kDrillTheme : kProblemTheme;
    problem.caption = read.caption;
    problem.alternatives = read.alternatives;
    problem.id = problemId(problem);
    return problem;
}

} // namespace

ProblemSet parseProblemSetHead(const QByteArray& file) {
    JsonFields fields = fieldsOfSet(file);
    return takeHead(fields);
}

ProblemSet parseProblemSet(const QByteArray& file) {
    JsonFields fields = fieldsOfSet(file);
    ProblemSet set = takeHead(fields);
    const QJsonArray problems = fields.takeRequired("problems", QJsonValue::Array).toArray();
    requireFew(problems.size());
    for (const QJsonValue problem : problems) {
        try {
            set.problems.push_back(problemFrom(problem.toObject(), set));
        } catch (const Refusal& refusal) {
            throw Refusal(Reason(Code::InProblem, {std::to_string(set.problems.size() + 1)}).because(refusal.reason()));
        }
    }
    return set;
}

QByteArray problemSetBytes(const ProblemSet& set) {
    requireFew(set.problems.size());
    QJsonArray problems;
    std::ranges::transform(set.problems, std::back_inserter(problems), puzzleJson);
    const QJsonObject object{
        {"title", QString::fromStdString(set.title)}, {"repertoire", set.isRepertoire}, {"problems", problems}};
    return QJsonDocument(withHeader(object, kProblemsFormat, kProblemsVersion, *set.game)).toJson();
}

std::string problemId(const Puzzle& problem) {
    const Match whole = problem.match.withOnly(wholeLine(problem));
    // A line of a repertoire stays itself when another becomes the first choice, which moves its beginning.
    const std::size_t asked = problem.theme == kDrillTheme ? 0 : problem.solution.size();
    return lineFingerprint(whole, whole.tree.lineEnd()).toStdString() + '-' + std::to_string(asked);
}

} // namespace zhanqi
