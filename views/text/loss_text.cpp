#include "views/text/loss_text.h"

#include "views/text/tr.h"

namespace zhanqi {
namespace {

QString contentName(Content content) {
    switch (content) {
    case Content::Rules: return Tr::tr("the rules");
    case Content::BoardSize: return Tr::tr("the size of the board");
    case Content::SetUpStones: return Tr::tr("which stones were set up");
    case Content::Choices: return Tr::tr("the Swap2 opening");
    case Content::Passes: return Tr::tr("passes");
    case Content::GivenResult: return Tr::tr("how the game ended");
    case Content::OtherEndings: return Tr::tr("that a game was abandoned or a variation given up");
    case Content::Variations: return Tr::tr("variations");
    case Content::Comments: return Tr::tr("comments");
    case Content::Labels: return Tr::tr("labels");
    case Content::PointMarks: return Tr::tr("marks");
    case Content::Shapes: return Tr::tr("the shapes of marks");
    case Content::Properties: return Tr::tr("other SGF properties");
    case Content::Names: return Tr::tr("the players' names");
    case Content::Seating: return Tr::tr("who is a person and who a computer");
    case Content::Clocks: return Tr::tr("the clocks");
    case Content::Date: return Tr::tr("the date");
    case Content::FormationNotes: return Tr::tr("the formation's notes");
    case Content::UnknownKeys: return Tr::tr("keys added by other programs");
    }
    return {};
}

} // namespace

QString lossText(const std::set<Content>& losses) {
    QStringList names;
    for (const Content content : losses) {
        names += contentName(content);
    }
    return Tr::tr("That format does not hold: %1. Zhanqi's own format keeps everything.")
        .arg(names.join(Tr::tr(", ", "between the items of a list")));
}

} // namespace zhanqi
