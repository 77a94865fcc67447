#pragma once

#include <functional>
#include <string>

#include "serve/settings.h"

namespace unriddle::serve {

/// Serves the page and the API until the user interrupts, after telling `announce` its address. Throws
/// FileError if it cannot listen there.
void serveUntilInterrupted(const Settings& settings,
                           const std::function<void(const std::string& address)>& announce);

}  // namespace unriddle::serve
