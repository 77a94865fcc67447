// Help at each depth of the command line, made from the table. `command` is what has been typed so far.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"

namespace unriddle::cli {

std::string programHelp(std::string_view command, const std::vector<api::Subject>& subjects);
std::string subjectHelp(std::string_view command, const api::Subject& subject);
std::string operationHelp(std::string_view command, const api::Operation& operation);

}  // namespace unriddle::cli
