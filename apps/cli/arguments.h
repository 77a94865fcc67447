#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "unriddle/api/operation.h"

namespace unriddle::cli {

/// What was typed after the verb, taken apart but not yet checked or loaded.
struct Arguments {
  std::vector<std::string> inputs;
  std::vector<std::pair<const api::Option*, std::string>> options;
  std::string output;
  bool json = false;
  bool help = false;
};

/// Throws InputError for an unknown option or a missing value.
Arguments parseArguments(const api::Operation& operation, std::span<const std::string> words);

}  // namespace unriddle::cli
