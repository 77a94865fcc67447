// What the name of an output file says about its format.
#pragma once

#include <string>
#include <string_view>

#include "unriddle/api/operation.h"

namespace unriddle::host {

/// In lower case, without the dot; empty if there is none.
std::string extensionOf(std::string_view path);

/// Sets `to` by the path's extension, unless it is set already. Throws InputError if the operation
/// cannot make a file of that kind.
void pickFormatFor(std::string_view path, const api::Operation& operation, api::Options& options);

}  // namespace unriddle::host
