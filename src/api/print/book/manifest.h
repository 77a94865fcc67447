// The record of what went into a book, from which its cover learns what to show, and a later volume what not
// to repeat.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "api/print/book_records.h"
#include "unriddle/api/document.h"
#include "unriddle/book/compile.h"
#include "unriddle/book/print.h"

namespace unriddle::api::book_ops {

std::vector<MadeBook::Puzzle> contentsOf(const book::Book& book);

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

  struct Puzzle {
    book::Recorded recorded;
    int section = 0;
    Band band = Band::Easy;
  };
  /// None if the manifest does not give their sections, as one of release 1.0 does not.
  std::vector<Puzzle> puzzles = {};
};

/// Of a manifest, or of the record that `book make` writes with --json.
LatestVolume latestVolumeOf(const Document& document);

/// The volume's puzzles, solved again but not graded. Nothing if the time ran out.
std::optional<book::Book> bookOf(const LatestVolume& volume, const book::Design& design,
                                 const Context& context);

/// The puzzles of a manifest, or of the records that `book` and each `generate` write with --json.
std::vector<book::Recorded> readExcluded(const Document& document);

}  // namespace unriddle::api::book_ops
