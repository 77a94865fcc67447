// Help at each depth of the command line, made from the table. `command` is what has been typed so far.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "unriddle/api/operation.h"

namespace unriddle::cli {

/// Terms and their meanings.
using Definitions = std::vector<std::pair<std::string, std::string>>;

/// The pieces of help, for the manual and for docstrings too.
std::string meaningOf(const api::Option& option);
Definitions termsOf(const api::Operation& operation);
std::string usageOf(std::string_view command, const api::Operation& operation);
std::string exampleOf(std::string_view command, const api::Operation& operation);

std::string programHelp(std::string_view command, const std::vector<api::Subject>& subjects);
std::string subjectHelp(std::string_view command, const api::Subject& subject);
std::string operationHelp(std::string_view command, const api::Operation& operation);

}  // namespace unriddle::cli
