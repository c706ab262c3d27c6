#pragma once

#include "core/game/snapshot.h"
#include "core/siguo/army.h"

/// What a person can ask of a computer partner, and what the partner says back. None of it rests on a rank.
namespace zhanqi::siguo {

/// Left and right are the asker's.
enum class Request : std::uint8_t { Judgement, AttackLeft, AttackRight, Defend };

inline constexpr std::array<std::string_view, 4> kRequestNames{"judgement", "left", "right", "defend"};

/// Judgement for a word that is none of the names.
Request requestNamed(std::string_view name);

/// The seat that the asker wants attacked or defended, or kNoSeat for Judgement.
Seat subjectOf(Request request, Seat asker);

/// Whether the asker, a partner and the subject are all still playing.
bool canRequest(const Snapshot& snapshot, Seat asker, Request request);

/// What the partner says of its move.
enum class Remark : std::uint8_t {
    /// It attacked the enemy that was named, or one in the asker's area.
    Strikes,
    /// It moved a piece nearer to the subject's headquarters.
    Approaches,
    /// It did something else, and has a piece in the subject's area.
    IsInPlace,
    /// It moved or fought in its own area, in which there was an enemy.
    DefendsItself,
    /// It attacked some other enemy.
    FightsElsewhere,
    Prepares,
};

/// Of a move on the board, under a request that has a subject. It reads only where the pieces stand afterwards.
Remark remarkOn(const Ply& ply, const Snapshot& after, Request request);

} // namespace zhanqi::siguo
