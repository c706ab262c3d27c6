#pragma once

/// The codes that Siguo puts into shared events.
namespace zhanqi::siguo {

enum class SiguoEnding { NoBattles };
enum class SiguoDefeat { FlagLost, NoMove, TooManySkips };
/// Why a piece is Revealed.
enum class Reveal { Scouted, CommanderFell };

} // namespace zhanqi::siguo
