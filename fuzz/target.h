// A fuzz target gives any bytes to one reader, which may refuse them with an InputError and in no other way.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace unriddle::fuzz {

using Target = std::function<void(std::string_view bytes)>;

/// Runs a command, such as `queens check 4 --board {}`, with the bytes for `{}`, or else as what a player
/// types. So the answer's first use of what was read is tried too.
Target commandTarget(const std::string& command);

/// For a reader that no quick command reaches. Empty if there is none of that name.
Target directTarget(std::string_view name);

/// Ends the process, for the fuzzer to report, unless the claim holds.
void require(bool claim, const char* what);

}  // namespace unriddle::fuzz
