#pragma once

#include "core/game/reason.h"

#include <QString>

namespace zhanqi {

/// One game's words for its own codes. They need no widgets, since the command line uses them too.
class ReasonWording {
public:
    virtual ~ReasonWording() = default;

    virtual bool covers(AnyEnum code) const = 0;
    /// %1 and %2 are the reason's arguments. In one that has a cause, the cause follows directly.
    virtual QString text(AnyEnum code) const = 0;
    /// See ruleTopic.
    virtual QString topic(AnyEnum code) const = 0;
    /// Something of the game's that a foreign format does not hold, as an item of a list. Empty for any other code.
    virtual QString lossName(AnyEnum /*loss*/) const { return {}; }
};

/// The wording of one enumeration, so that the compiler can check that a switch has every code.
template <class Enum> class ReasonsOf : public ReasonWording {
public:
    bool covers(AnyEnum code) const final { return code.as<Enum>().has_value(); }
    QString text(AnyEnum code) const final { return textOf(code.as<Enum>().value()); }
    QString topic(AnyEnum code) const final { return topicOf(code.as<Enum>().value()); }

private:
    virtual QString textOf(Enum code) const = 0;
    virtual QString topicOf(Enum /*code*/) const { return {}; }
};

/// Goes with addGame.
void addReasons(const ReasonWording& wording);

/// The anchor of the section of the rules that explains a refusal; empty if none does.
QString ruleTopic(AnyEnum code);

/// See ReasonWording::lossName.
QString gamesLossName(AnyEnum loss);

/// The reason and its causes as plain text in the current language.
QString reasonText(const Reason& reason);

/// "path: reason".
QString fileProblemText(const QString& path, const Reason& reason);

} // namespace zhanqi
