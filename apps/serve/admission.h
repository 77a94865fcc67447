// Who may ask. A page on another site can make a visitor's browser send requests here, either openly (its
// Origin is foreign) or through a name of its own that it has pointed at this machine (its Host is foreign).
#pragma once

#include <string>
#include <string_view>

#include "serve/settings.h"

namespace unriddle::serve {

bool isLoopback(const std::string& host);

bool isAllowedHost(std::string_view hostHeader, const Settings& settings);
/// `origin` is empty if the request has none, as from a program.
bool isAllowedOrigin(std::string_view origin, std::string_view hostHeader, const Settings& settings);

/// A page's address as browsers name its origin: "HTTP://Example.org:80/app" gives "http://example.org".
/// Throws InputError.
std::string originOf(std::string_view url);

}  // namespace unriddle::serve
