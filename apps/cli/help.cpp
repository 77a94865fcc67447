#include "cli/help.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"

namespace unriddle::cli {
namespace {

constexpr int kHelpColumns = 80;

std::string inTwoColumns(const Definitions& definitions) {
  std::size_t width = 0;
  for (const auto& [term, meaning] : definitions) width = std::max(width, term.size());
  std::string text;
  for (const auto& [term, meaning] : definitions) {
    formatTo(text, "  {:{}}  {}\n", term, width,
             api::wrapped(meaning, kHelpColumns, static_cast<int>(width) + 4));
  }
  return text;
}

std::string forShell(const std::string& word) {
  const auto isSafe = [](char letter) {
    return isLetter(letter) || isDigit(letter) ||
           std::string_view("./,:-_=+").find(letter) != std::string::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), isSafe)) return word;
  return "'" + join(split(word, '\''), "'\\''") + "'";
}

std::string termOf(const api::Option& option) {
  std::string term = (option.letter != 0 ? format("-{}, --", option.letter) : "--") + option.name;
  if (!option.valueName.empty()) term += ' ' + option.valueName;
  return option.count == api::Option::Count::List ? term + "..." : term;
}

}  // namespace

std::string meaningOf(const api::Option& option) {
  std::vector<std::string> remarks;
  if (!option.allowed().empty()) remarks.push_back(option.allowed());
  if (!option.fallback.empty()) remarks.push_back("default " + option.fallback);
  if (option.mandatory) remarks.emplace_back("required");
  if (option.count == api::Option::Count::Repeated) remarks.emplace_back("may be repeated");
  return remarks.empty() ? option.help : format("{} ({})", option.help, join(remarks, "; "));
}

Definitions termsOf(const api::Operation& operation) {
  Definitions terms;
  if (!operation.inputs.help.empty()) terms.emplace_back(operation.inputs.usage, operation.inputs.help);
  for (const api::Option& option : operation.options) terms.emplace_back(termOf(option), meaningOf(option));
  terms.emplace_back("--json", "answer in JSON Lines");
  terms.emplace_back("-o, --output FILE", "write to this file, whose extension picks the format");
  return terms;
}

std::string usageOf(std::string_view command, const api::Operation& operation) {
  const std::string& inputs = operation.inputs.usage;
  return format("{} {} {}[OPTIONS]", command, operation.name, inputs.empty() ? "" : inputs + ' ');
}

std::string exampleOf(std::string_view command, const api::Operation& operation) {
  std::string line = format("{} {}", command, operation.name);
  for (const std::string& input : operation.example.inputs) line += ' ' + forShell(input);
  for (const auto& [name, value] : operation.example.options) {
    line += " --" + name;
    if (!value.empty()) line += ' ' + forShell(value);
  }
  return line;
}

std::string programHelp(std::string_view command, const std::vector<api::Subject>& subjects) {
  Definitions puzzles;
  for (const api::Subject& subject : subjects) puzzles.emplace_back(subject.name, subject.summary);
  if (command == "unriddle") puzzles.emplace_back("serve", "The web page and the JSON API");
  return format(
      "Solves, proves, explains, grades and generates classic puzzles.\n\n"
      "Usage: {0} PUZZLE VERB [INPUT...] [OPTIONS]\n\n{1}\n"
      "'{0} PUZZLE --help' lists its verbs, with examples.\n"
      "'{0} --version' also names the vector instructions in use; to force\n"
      "lower ones, set UNRIDDLE_ISA to baseline or avx2.\n\n"
      "Exit status: 0 answered; 1 some answer is \"no\"; 2 bad usage or an unreadable\n"
      "puzzle; 3 a timeout; 4 a file could not be read or written.\n",
      command, inTwoColumns(puzzles));
}

std::string subjectHelp(std::string_view command, const api::Subject& subject) {
  Definitions verbs;
  std::string examples;
  for (const api::Operation& operation : subject.operations()) {
    verbs.emplace_back(operation.name, operation.summary);
    formatTo(examples, "  {}\n", exampleOf(command, operation));
  }
  return format(
      "{0}.\n\nUsage: {1} VERB [INPUT...] [OPTIONS]\n\n{2}\nExamples:\n{3}\n'{1} VERB --help' lists its "
      "options.\n",
      subject.summary, command, inTwoColumns(verbs), examples);
}

std::string operationHelp(std::string_view command, const api::Operation& operation) {
  return format("{}.\n\nUsage: {}\n\n{}\nExample:\n  {}\n", api::wrapped(operation.summary, kHelpColumns),
                usageOf(command, operation), inTwoColumns(termsOf(operation)), exampleOf(command, operation));
}

}  // namespace unriddle::cli
