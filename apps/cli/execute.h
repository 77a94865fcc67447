#pragma once

#include "cli/arguments.h"
#include "cli/console.h"
#include "unriddle/api/operation.h"

namespace unriddle::cli {

/// Loads what the arguments name, runs the operation and puts its answers where they belong.
api::Status execute(const api::Operation& operation, const Arguments& arguments, Console& console);

}  // namespace unriddle::cli
