#pragma once

namespace zhanqi::siguo {

/// Why a move is good, for a hint to say.
enum class Motive {
    Improves,
    TakesFlag,
    ProbesHeadquarters,
    DefendsFlag,
    DefendsPartner,
    WinsTrade,
    Scouts,
    ClearsMine,
    BombsOfficer,
    Escapes,
    TakesCamp,
    JoinsPartner,
    Advances,
};

} // namespace zhanqi::siguo
