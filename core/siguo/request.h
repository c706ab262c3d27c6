#pragma once

#include "core/game/snapshot.h"
#include "core/siguo/army.h"

#include <span>

namespace zhanqi::siguo {

/// What a person asks of a computer partner. It rests on no rank.
struct Request {
    /// Left and right are the asker's. From Attack on, the asker points at the board.
    enum Type : std::uint8_t { Judgement, AttackLeft, AttackRight, Defend, Attack, Probe, Avoid, Guard, MakeWay };

    /// By Type, as the command line lists them.
    static constexpr std::array<std::string_view, 9> kForms{"judgement",   "left",         "right",
                                                            "defend",      "attack:POINT", "probe:POINT",
                                                            "avoid:POINT", "guard:POINT",  "clear:POINT"};

    Type type = Judgement;
    /// Where the enemy piece started, or else the point that is to be guarded or left clear.
    Point point = kNoPoint;

    /// Judgement for a text that has none of the forms.
    static Request parse(std::string_view text);
    std::string text() const;

    bool isPointed() const { return type >= Attack; }
    bool isAboutAPiece() const { return type == Attack || type == Probe || type == Avoid; }
    /// The seat that a standing order has attacked or defended, or kNoSeat.
    Seat subject(Seat asker) const;
    /// The piece that it is about, or kNoPiece.
    PieceId target(const Snapshot& snapshot) const;
    /// Where that piece stands, or the point itself; kNoPoint if there is neither.
    Point goal(const Snapshot& snapshot) const;

    bool operator==(const Request&) const = default;
};

/// Whether the asker has a partner, and the request has been neither done nor overtaken by the game.
bool canRequest(const Snapshot& snapshot, std::span<const Ply> history, Seat asker, Request request);

} // namespace zhanqi::siguo
