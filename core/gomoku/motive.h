#pragma once

namespace zhanqi::gomoku {

/// Why a move is good, for a hint to say.
enum class Motive { Improves, MakesFive, BlocksFive, BlocksThree, MakesFour, MakesThree, WinsByForce };

} // namespace zhanqi::gomoku
