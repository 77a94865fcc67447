// The record of what went into a book, from which a later volume learns what not to repeat.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "unriddle/api/document.h"
#include "unriddle/book/compile.h"
#include "unriddle/book/print.h"

namespace unriddle::api::book_ops {

/// JSON, with a line for each puzzle. Those of an `earlier` manifest come first, and the book is its next
/// volume.
std::string manifestOf(const book::Book& book, const book::Printed& printed, const book::Recipe& recipe,
                       const Document* earlier);

/// Throws InputError if it is damaged or of a newer format.
std::vector<book::Recorded> readManifest(const Document& document);

/// How the latest book of a manifest was made.
struct LatestVolume {
  int pages = 0;
  std::uint64_t seed = 0;
  int generator = 1;
  std::vector<book::Recorded> earlier;  ///< the puzzles of the volumes before it
};

LatestVolume latestVolumeOf(const Document& manifest);

/// The puzzles of a manifest, or of the records that `book` and each `generate` write with --json.
std::vector<book::Recorded> readExcluded(const Document& document);

}  // namespace unriddle::api::book_ops
