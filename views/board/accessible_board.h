#pragma once

namespace zhanqi {

/// Makes every BoardView a group of buttons to a screen reader: one for each place where the keyboard's cursor can
/// stand. Calling it again does nothing.
void exposeBoards();

} // namespace zhanqi
