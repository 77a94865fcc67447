#pragma once

#include "cli/arguments.h"
#include "host/console.h"
#include "unriddle/api/operation.h"

namespace unriddle::cli {

/// Loads what the arguments name, runs the operation and puts its answers where they belong. `command` is
/// what was typed before the verb.
api::Status execute(const std::string& command, const api::Operation& operation, const Arguments& arguments,
                    host::Console& console);

}  // namespace unriddle::cli
