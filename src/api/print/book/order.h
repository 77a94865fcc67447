// From a call's spec and options to the puzzles of its book, which `make`, `cover` and `sheet` share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/print/book_records.h"
#include "unriddle/api/operation.h"
#include "unriddle/book/compile.h"
#include "unriddle/book/print.h"

namespace unriddle::api::book_ops {

/// Options override the spec, and their sections follow its own. It has a seed only if one was given.
book::Recipe recipeOf(const Call& call);

/// The puzzles of each `exclude` but for a copy of `except`.
std::vector<book::Recorded> excludedBy(const Options& options, const Document* except = nullptr);

/// Gives the recipe a seed if it has none. Nothing if the time ran out.
std::optional<book::Compiled> compiledFor(Call& call, book::Recipe& recipe,
                                          const std::vector<book::Recorded>& exclude);

MadeBook recordOf(const book::Recipe& recipe, const book::Compiled& compiled, const book::Printed& printed);

/// Its warnings, and then the record.
template <class Record>
void report(Sink& sink, const Record& record) {
  for (const std::string& warning : record.warnings) sink.note("warning: " + warning);
  sink.add(record);
}

}  // namespace unriddle::api::book_ops
