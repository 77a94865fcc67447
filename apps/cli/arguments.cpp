#include "cli/arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "api/io/request_builder.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::cli {
namespace {

using api::Option;

CLI::Option* declare(CLI::App& parser, const Option& option) {
  const std::string names = (option.letter != 0 ? format("-{},--", option.letter) : "--") + option.name;
  if (option.kind == Option::Kind::Flag) return parser.add_flag(names)->disable_flag_override();
  CLI::Option* declared = parser.add_option(names)->take_all();
  if (option.count == Option::Count::List) declared->expected(1, -1)->allow_extra_args();
  return declared;
}

/// A puzzle may start with dashes for its blanks, but no letter follows them.
bool looksLikeOption(std::string_view word) {
  const std::size_t dashes = word.find_first_not_of('-');
  return (dashes == 1 || dashes == 2) && isLetter(word[dashes]);
}

/// The parser has passed it over, so it is unknown, or is spelt as another front end would.
[[noreturn]] void refuseOption(const api::Operation& operation, std::string_view word) {
  const std::string_view typed = word.substr(0, word.find('='));
  const Option& meant = optionNamed(operation, typed, api::Spelling::Flag, {"json", "output", "help"});
  throw InputError(
      format("{} has no option {}; did you mean --{}?", operation.name, inQuotes(typed), meant.name));
}

}  // namespace

Arguments parseArguments(const api::Operation& operation, std::span<const std::string> words) {
  CLI::App parser;
  parser.allow_extras()->set_help_flag();
  const CLI::Option* help = parser.add_flag("-h,--help");
  const CLI::Option* json = parser.add_flag("--json")->disable_flag_override();
  const CLI::Option* output = parser.add_option("-o,--output");
  std::vector<const CLI::Option*> declared;
  declared.reserve(operation.options.size());
  for (const Option& option : operation.options) declared.push_back(declare(parser, option));

  const auto optionsEnd = std::find(words.begin(), words.end(), "--");
  try {
    parser.parse(std::vector(std::make_reverse_iterator(optionsEnd), words.rend()));
  } catch (const CLI::ArgumentMismatch& fault) {
    const std::string_view message = fault.what();
    if (!message.ends_with("missing")) throw InputError(fault.what());
    throw InputError(format("{} needs a value", message.substr(0, message.find(':'))));
  } catch (const CLI::Error& fault) {
    throw InputError(fault.what());
  }

  Arguments arguments{.inputs = parser.remaining(), .json = json->count() > 0, .help = help->count() > 0};
  for (const std::string& word : arguments.inputs) {
    if (looksLikeOption(word) && !arguments.help) refuseOption(operation, word);
  }
  if (optionsEnd != words.end()) arguments.inputs.insert(arguments.inputs.end(), optionsEnd + 1, words.end());
  if (output->count() > 1) throw InputError("--output is given twice; it takes one file");
  if (output->count() == 1) arguments.output = output->results().front();
  for (std::size_t i = 0; i < declared.size(); ++i) {
    for (const std::string& value : declared[i]->results())
      arguments.options.emplace_back(&operation.options[i], value);
  }
  return arguments;
}

}  // namespace unriddle::cli
