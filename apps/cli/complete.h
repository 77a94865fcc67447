// `unriddle --complete WORD...`, which the scripts in completion/ ask at each Tab.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "unriddle/api/operation.h"

namespace unriddle::cli {

/// What the last of the words, which is still being typed, may become. With none, a shell offers files.
std::vector<std::string> completions(const std::vector<api::Subject>& subjects,
                                     std::span<const std::string> words);

}  // namespace unriddle::cli
