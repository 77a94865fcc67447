// Who may ask. A page on another site can make a visitor's browser send requests here, either openly (its
// Origin is foreign) or through a name of its own that it has pointed at this machine (its Host is foreign).
#pragma once

#include <string>
#include <string_view>

#include "serve/settings.h"

namespace unriddle::serve {

bool isLoopback(const std::string& host);

/// `origin` is empty if the request has none, as from a program.
bool isWelcome(std::string_view hostHeader, std::string_view origin, const Settings& settings);

}  // namespace unriddle::serve
