#include "nonogram/formats/colour_table.h"

#include "core/format.h"
#include "nonogram/inks.h"

namespace unriddle::nonogram::formats {
namespace {

Candidates renumbered(Candidates cell, const std::vector<Colour>& numbers) {
  Candidates result = cell & only(kBlank);
  for (std::size_t old = 1; old < numbers.size(); ++old) {
    if (allows(cell, static_cast<Colour>(old)) && numbers[old] != kBlank) result |= only(numbers[old]);
  }
  return result;
}

}  // namespace

void ColourTable::declare(std::string_view key, std::string_view name, char letter,
                          std::optional<std::uint32_t> rgb) {
  Declared& declared = declared_[std::string(key)];
  declared.ink = {std::string(name), letter, rgb.value_or(0)};
  declared.described = rgb.has_value();
}

void ColourTable::declareBackground(std::string_view key, std::string_view name, std::uint32_t rgb) {
  used_[kBlank] = {std::string(name), '.', rgb};
  declared_[std::string(key)].colour = kBlank;
}

Colour ColourTable::use(std::string_view key, std::int64_t line) {
  Declared& declared = declared_.find(key)->second;
  if (declared.colour) return *declared.colour;
  if (used_.size() > kMaxColours) {
    throw InputError(format("the puzzle has more than {} colours, which is the limit", kMaxColours), line);
  }
  if (!declared.described) declared.ink.rgb = spareRgb(declared.ink.letter, used_);
  used_.push_back(declared.ink);
  return declared.colour.emplace(static_cast<Colour>(used_.size() - 1));
}

void ColourTable::finish(Entry& entry) const {
  Puzzle& puzzle = entry.puzzle;
  puzzle.palette = {used_[kBlank]};
  std::vector<Colour> numbers(used_.size(), kBlank);
  const auto renumber = [&](Colour& colour) {
    if (colour != kBlank && numbers[colour] == kBlank) {
      numbers[colour] = static_cast<Colour>(puzzle.palette.size());
      puzzle.palette.push_back(used_[colour]);
    }
    colour = numbers[colour];
  };
  for (auto* clues : {&puzzle.rows, &puzzle.columns}) {
    for (Clue& clue : *clues) {
      for (Block& block : clue) renumber(block.colour);
    }
  }
  if (puzzle.goal) {
    for (Colour& colour : puzzle.goal->cells()) renumber(colour);
  }
  if (puzzle.colours() == 0) puzzle.palette.push_back(blackAndWhite().back());
  if (entry.saved) {
    for (Candidates& cell : entry.saved->cells()) cell = renumbered(cell, numbers);
  }
  labelInks(puzzle.palette);
}

}  // namespace unriddle::nonogram::formats
