// The record of what went into a book, from which a later volume learns what not to repeat.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "unriddle/api/document.h"
#include "unriddle/book/compile.h"
#include "unriddle/book/print.h"

namespace unriddle::api::book_ops {

/// JSON, with a line for each puzzle.
std::string manifestOf(const book::Book& book, const book::Printed& printed, std::uint64_t seed);

/// Throws InputError if it is damaged or of a newer format.
std::vector<book::Recorded> readManifest(const Document& document);

}  // namespace unriddle::api::book_ops
