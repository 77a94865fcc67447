// What a Sudoku app should not have to download. A call that needs such a part ends by throwing `Missing`;
// the JavaScript side then fetches the part and calls again, which is safe because operations change nothing.
#pragma once

#include <string_view>

namespace unriddle::wasm {

/// No std::exception, so that nothing on the way takes it for a failure.
struct Missing {
  std::string_view part;  ///< a key of `parts` in web/package/src/parts.ts
};

void supply(std::string_view part, std::string_view bytes);

}  // namespace unriddle::wasm
