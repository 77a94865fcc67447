#include "api/sudoku/notation.h"

#include <optional>
#include <string>

#include "core/format.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::api::sudoku_ops {

void Notation::declare(Fields<Notation>& fields) {
  fields.addIfAny("box", [](const Notation& self) -> std::optional<std::string> {
    if (self.puzzle == nullptr || !isClassic(*self.puzzle)) return std::nullopt;
    const sudoku::Shape shape = self.puzzle->givens.shape;
    if (shape == sudoku::shapeOfSize(shape.size())) return std::nullopt;
    return format("{}x{}", shape.boxRows, shape.boxColumns);
  });
  fields.addIfAny("symbols", [](const Notation& self) -> std::optional<std::string> {
    using enum sudoku::Symbols;
    if (self.symbols == Usual) return std::nullopt;
    return self.symbols == Hex ? "hex" : self.symbols == Letters ? "letters" : "numbers";
  });
}

void VariantAndNotation::declare(Fields<VariantAndNotation>& fields) {
  fields.addIfAny("puzzle", [](const VariantAndNotation& self) -> std::optional<std::string> {
    const sudoku::Puzzle* puzzle = self.notation.puzzle;
    if (puzzle == nullptr || isClassic(*puzzle)) return std::nullopt;
    return toWord(*puzzle);
  });
  fields.include([](const VariantAndNotation& self) { return self.notation; });
}

}  // namespace unriddle::api::sudoku_ops
