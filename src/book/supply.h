// Where a section's puzzles come from. Each kind has a file that answers the same few calls.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "book/format_rules.h"
#include "unriddle/book/compile.h"

namespace unriddle::book {

/// Thrown through the suppliers when the context runs out.
struct OutOfTime {};

struct Order {
  const SectionRecipe& recipe;
  PageFormat page;
  Context context;
  /// Those of this kind that are excluded, or in the book already.
  const std::vector<Recorded>& taken;
  /// Receives each proved puzzle. False when the section needs no more.
  std::function<bool(Entry)> offer;
  std::function<void(std::string)> warn;
};

struct Supplier {
  /// Offers the user's own puzzles, in order.
  void (*read)(const Order& order);
  /// Offers up to `count` new puzzles.
  void (*generate)(const Order& order, Band band, int count, std::uint64_t seed);
  /// The same for a recorded puzzle and its disguised copies.
  std::uint64_t (*likenessOf)(const std::string& puzzle);
  std::vector<Band> (*usualBands)(const SectionRecipe& recipe);
};

Supplier sudokuSupplier();
Supplier nonogramSupplier();
Supplier ladderSupplier();

/// "puzzles.txt:3"
std::string placeIn(const Material& file, std::int64_t line);

/// Calls `read(file)` for each until one returns false, and names the file in any InputError.
void forEachFile(const std::vector<Material>& files, const std::function<bool(const Material&)>& read);

/// Throws unless the verdict is `Unique`.
void requireUnique(Verdict verdict, const std::string& reason, std::int64_t line);

}  // namespace unriddle::book
