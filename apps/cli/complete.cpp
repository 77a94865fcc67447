#include "cli/complete.h"

#include "api/table/named.h"
#include "cli/serve_command.h"

namespace unriddle::cli {
namespace {

using Candidates = std::vector<std::string>;

/// `words` starts with the verb.
Candidates afterVerb(const api::Operation& operation, std::span<const std::string> words) {
  if (words.back().starts_with('-')) {
    Candidates flags{"--json", "--help"};
    if (operation.run != nullptr) flags.emplace_back("--output");
    for (const api::Option& option : operation.options) flags.push_back("--" + option.name);
    return flags;
  }
  const std::string& previous = words[words.size() - 2];
  const api::Option* option =
      previous.starts_with("--") ? api::findNamed(operation.options, previous.substr(2)) : nullptr;
  return option != nullptr ? option->choices : Candidates();
}

Candidates candidatesFor(const std::vector<api::Subject>& subjects, std::span<const std::string> words) {
  if (words.size() == 1) {
    Candidates first =
        words[0].starts_with('-') ? Candidates{"--help", "--version"} : api::namesAmong(subjects);
    first.push_back(serveCommand().name);
    return first;
  }
  if (words[0] == serveCommand().name) return afterVerb(serveCommand(), words);
  const api::Subject* subject = api::findNamed(subjects, words[0]);
  if (subject == nullptr) return {};
  const std::vector<api::Operation> operations = subject->operations();
  if (words.size() == 2) return api::namesAmong(operations);
  const api::Operation* operation = api::findNamed(operations, words[1]);
  return operation != nullptr ? afterVerb(*operation, words.subspan(1)) : Candidates();
}

}  // namespace

std::vector<std::string> completions(const std::vector<api::Subject>& subjects,
                                     std::span<const std::string> words) {
  if (words.empty()) return {};
  Candidates candidates = candidatesFor(subjects, words);
  std::erase_if(candidates, [&](const std::string& word) { return !word.starts_with(words.back()); });
  return candidates;
}

}  // namespace unriddle::cli
