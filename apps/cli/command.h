#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"

namespace unriddle::cli {

/// Runs `program SUBJECT VERB ...` over a table of operations, and returns the exit status. After Ctrl-C or a
/// closed pipe it tidies up and then ends the process by that signal, as shells expect.
int runCommand(std::string_view program, const std::vector<api::Subject>& subjects,
               const std::vector<std::string>& arguments);

}  // namespace unriddle::cli
