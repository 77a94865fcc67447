#include "manual/reference.h"

#include <algorithm>

#include "cli/serve_command.h"
#include "unriddle/api/table.h"

namespace unriddle::manual {
namespace {

cli::Definitions termsOfEveryCommand() {
  const api::Subject bare{.listOperations = [] { return std::vector<api::Operation>(1); }};
  return cli::termsOf(bare.operations().front());
}

Command commandOf(const std::string& prefix, const api::Operation& operation,
                  const cli::Definitions& common) {
  const std::string whole = prefix + ' ' + operation.name;
  Command command{.name = whole.substr(whole.find(' ') + 1),
                  .summary = operation.summary,
                  .usage = cli::usageOf(prefix, operation),
                  .terms = cli::termsOf(operation),
                  .example = cli::exampleOf(prefix, operation)};
  std::erase_if(command.terms, [&](const auto& term) { return std::ranges::count(common, term) > 0; });
  return command;
}

}  // namespace

Reference referenceOfTable() {
  Reference reference{.commonTerms = termsOfEveryCommand()};
  for (const api::Subject& subject : api::subjects()) {
    Chapter& chapter = reference.chapters.emplace_back(Chapter{subject.name, subject.summary});
    for (const api::Operation& operation : subject.operations())
      chapter.commands.push_back(commandOf("unriddle " + subject.name, operation, reference.commonTerms));
  }
  const api::Operation serve = cli::serveCommand();
  reference.chapters.push_back(
      {serve.name, "The web page and the JSON API", {commandOf("unriddle", serve, reference.commonTerms)}});
  return reference;
}

}  // namespace unriddle::manual
