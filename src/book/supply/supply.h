// Where a section's puzzles come from. Each kind has a file that answers the same few calls.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "book/layout/figures.h"
#include "unriddle/book/compile.h"

namespace unriddle::book {

/// Thrown through the suppliers when the context runs out.
struct OutOfTime {};

struct Order {
  const SectionRecipe& recipe;
  const Design& design;
  const Section& section;  ///< as far as it is filled
  int generator;
  Context context;
  /// Those of this kind that are excluded, or in the book already.
  const std::vector<Recorded>& taken;
  /// Whether a puzzle is legible on a page of its own.
  std::function<bool(const Entry&)> fits;
  /// Receives each proved puzzle. False when the section needs no more.
  std::function<bool(Entry)> offer;
  std::function<void(std::string)> warn;

  [[nodiscard]] bool isForChildren() const { return design.audience == Audience::Children; }
};

/// Nothing stands for any band.
using Bands = std::vector<std::optional<Band>>;

struct Supplier {
  /// Offers the user's own puzzles, in order.
  void (*read)(const Order& order);
  /// Offers up to `count` new puzzles.
  void (*generate)(const Order& order, std::optional<Band> band, int count, std::uint64_t seed);
  /// The same for a recorded puzzle and its disguised copies.
  std::uint64_t (*likenessOf)(const Recorded& recorded);
  Bands (*usualBands)(const Order& order);
  /// The puzzles of a file, as they are recorded. They need not be sound.
  std::vector<Recorded> (*recordsIn)(const Material& file);
  Solved (*solvedOf)(const Recorded& recorded, const Context& context);
};

Supplier sudokuSupplier();
Supplier nonogramSupplier();
Supplier ladderSupplier();
Supplier supplierOf(Kind kind);

/// A children's section that names no size starts with this many of its smallest puzzles.
int warmUpsAmong(int count);

/// The room for a puzzle, and whether one is legible there, as generator 1 judges them. Its choice of puzzles
/// rests on these, so they never change with the layout.
Room roomUnderFirstGenerator(const Design& design);
bool fitsUnderFirstGenerator(const Solved& solved, const Design& design);

/// "puzzles.txt:3"
std::string placeIn(const Material& file, std::int64_t line);

/// Calls `read(file)` for each until one returns false, and names the file in any InputError.
void forEachFile(const std::vector<Material>& files, const std::function<bool(const Material&)>& read);

/// Throws unless the verdict is `Unique`.
void requireUnique(Verdict verdict, const std::string& reason, std::int64_t line);

}  // namespace unriddle::book
