#pragma once

#include "core/army/formation_rules.h"
#include "core/game/game.h"

namespace zhanqi {

/// Each seat lays out an army in its own area, and the first mover is drawn by lot. A formation is one army, and a
/// start holds each seat's as text.
class ArmySetUp : public SetUp {
public:
    /// Keeps both references.
    ArmySetUp(const Game& game, const FormationRules& rules) : game_(game), rules_(rules) {}

    const FormationRules& rules() const { return rules_; }
    /// The board as `seat` sees it while it sets up: its own formation or draft, and the other `seats` face down.
    Snapshot whileArranging(const Formation& formation, Seat seat, const std::vector<Seat>& seats,
                            std::string_view rules = {}) const;
    /// Every army on its places, with all ranks shown and a slot for each piece of every seat. Throws Refusal.
    Snapshot deployed(const Start& start) const;
    /// These pieces alone, each in the first free slot of its seat that the rules allow it. Any of which the army has
    /// no more is left out.
    Snapshot sketched(const std::vector<SeenPiece>& pieces) const;

    void draw(Start& start, Random& random) const override;
    std::vector<Seat> arrangers(const Start& start) const override { return start.seats; }
    bool isComposed(const Start& /*start*/) const override { return false; }
    void read(FieldReader& fields, Start& start) const override;
    void write(FieldWriter& fields, const Start& start) const override;

    Formation blank() const override { return rules_.empty(); }
    std::optional<Reason> unfinished(const Formation& formation) const override { return rules_.unfinished(formation); }
    Snapshot picture(const Formation& formation, Seat seat) const override {
        return whileArranging(formation, seat, {seat});
    }
    Formation mirrored(const Formation& formation) const override { return rules_.mirrored(formation); }
    std::string text(const Formation& formation) const override { return rules_.text(formation); }
    std::string summary(const Formation& formation) const override;
    std::vector<OwnedFormation> formationsIn(const Start& start, const Snapshot& shown) const override;
    void apply(const Formation& formation, Seat seat, Start& start) const override {
        start.setUps[seat] = rules_.text(formation);
    }
    std::optional<Start> startOf(const Formation& /*formation*/) const override { return std::nullopt; }
    Formation readFormation(FieldReader& fields) const override { return rules_.parseTyped(fields.text("formation")); }
    void writeFormation(FieldWriter& fields, const Formation& formation) const override {
        fields.setText("formation", rules_.text(formation));
    }
    std::optional<Formation> recognise(const std::string& text) const override;

private:
    Snapshot emptyBoard(Seat turn) const;
    Refusal inFormationOf(Seat seat, const Refusal& refusal) const;

    const Game& game_;
    const FormationRules& rules_;
};

} // namespace zhanqi
