#pragma once

#include <string_view>

namespace unriddle::api {

/// The columns that a text takes on a terminal, where its colour codes take none.
int columnsTakenBy(std::string_view text);

}  // namespace unriddle::api
