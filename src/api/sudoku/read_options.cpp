#include "api/sudoku/read_options.h"

#include <algorithm>
#include <array>
#include <utility>

#include "api/common/common_options.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::api::sudoku_ops {
namespace {

sudoku::Shape boxNamed(std::string_view text) {
  const std::string lower = lowerAscii(text);
  const std::vector<std::string_view> sides = split(lower, 'x');
  const auto side = [&](std::size_t index) { return parseInteger(sides[index]).value_or(0); };
  if (sides.size() != 2 || std::min(side(0), side(1)) < 1 || std::max(side(0), side(1)) > sudoku::kMaxSize) {
    throw InputError(format("--box must be ROWSxCOLUMNS, such as 2x3, not {}", inQuotes(text)));
  }
  const sudoku::Shape shape{static_cast<int>(side(0)), static_cast<int>(side(1))};
  validate(shape);
  return shape;
}

using sudoku::GridRule;

/// The first two share the name "diagonal".
constexpr std::array kNamedRules{GridRule::Kind::RisingDiagonal, GridRule::Kind::FallingDiagonal,
                                 GridRule::Kind::Windoku,        GridRule::Kind::AntiKnight,
                                 GridRule::Kind::AntiKing,       GridRule::Kind::DisjointGroups,
                                 GridRule::Kind::NonConsecutive};

std::vector<std::string> ruleNames() {
  std::vector<std::string> names;
  for (const GridRule::Kind kind : kNamedRules) {
    std::string name = sudoku::nameOf(GridRule{kind});
    if (names.empty() || names.back() != name) names.push_back(std::move(name));
  }
  names.emplace_back("marks");
  return names;
}

void addRulesNamed(std::string_view list, sudoku::ReadOptions& reading) {
  const std::vector<std::string> names = ruleNames();
  const std::string lower = lowerAscii(list);
  for (const std::string_view typed : splitWords(lower, ", ")) {
    if (std::ranges::find(names, typed) == names.end()) refuseName("rules", typed, names);
    reading.marksBind = reading.marksBind || typed == "marks";
    for (const GridRule::Kind kind : kNamedRules) {
      if (sudoku::nameOf(GridRule{kind}) == typed) reading.rules.emplace_back(GridRule{kind});
    }
  }
}

sudoku::Layout layoutOfFormat(std::string_view name) {
  if (name == "iss") return sudoku::Layout::Items;
  if (name == "samurai") return sudoku::Layout::Samurai;
  if (name == "fpuzzles" || name == "sudokupad") return sudoku::Layout::Any;
  return name == "line" || name == "sdm" || name == "csv" ? sudoku::Layout::Lines : sudoku::Layout::Rows;
}

}  // namespace

std::vector<Option> withReadOptions(std::vector<Option> options) {
  std::vector<std::string> formats(sudoku::kFormatNames.begin(), sudoku::kFormatNames.end());
  formats.emplace_back("samurai");
  options.push_back(formatOption(std::move(formats)));
  options.push_back(Option::integer("size", "cells in a row, where the text does not tell", sudoku::kMinSize,
                                    sudoku::kMaxSize));
  options.push_back(boxOption());
  options.push_back(
      Option::text("rules", "NAME,...",
                   "rules to add: " + listed(ruleNames(), "or") + ", which makes pencil marks binding"));
  options.push_back(symbolsOption());
  return options;
}

Option symbolsOption() {
  return Option::choice("symbols",
                        "the digits to read and write, if not 1 to 9 and then A: 0 to F, from A, or 1 to n",
                        {"hex", "letters", "numbers"});
}

sudoku::Symbols symbolsOf(const Options& options) {
  using enum sudoku::Symbols;
  if (options.find("symbols") == nullptr || !options.has("symbols")) return Usual;
  return options.text("symbols") == "hex" ? Hex : options.text("symbols") == "letters" ? Letters : Numbers;
}

Option boxOption() {
  return Option::text("box", "ROWSxCOLUMNS", "the boxes, if not the usual ones, such as 3x2 for 2x3");
}

std::optional<sudoku::Shape> shapeOf(const Options& options) {
  const auto given = [&](std::string_view name) {
    return options.find(name) != nullptr && options.has(name);
  };
  const int size = given("size") ? static_cast<int>(options.integer("size")) : 0;
  if (given("box")) {
    const sudoku::Shape shape = boxNamed(options.text("box"));
    if (size == 0 || size == shape.size()) return shape;
    throw InputError(
        format("--box {} makes a {} Sudoku, but --size is {}", options.text("box"), nameOf(shape), size));
  }
  const std::optional<sudoku::Shape> shape = sudoku::shapeOfSize(size);
  if (size == 0 || shape) return shape;
  throw InputError(
      format("--size {} makes no boxes; take a size that is not prime, such as 4, 6, 9, 12 or 16", size));
}

sudoku::ReadOptions readOptionsOf(const Options& options, bool takesRules) {
  sudoku::ReadOptions reading{
      .shape = shapeOf(options), .symbols = symbolsOf(options), .takesRules = takesRules};
  if (options.has("format")) reading.layout = layoutOfFormat(options.text("format"));
  if (options.has("rules")) addRulesNamed(options.text("rules"), reading);
  return reading;
}

void refuseName(std::string_view option, std::string_view typed, const std::vector<std::string>& names) {
  const std::optional<std::string> near = nearestName(typed, names);
  throw InputError(format("--{} knows no {}; {}", option, inQuotes(typed),
                          near ? format("did you mean {}?", *near) : "choose " + listed(names, "or")));
}

}  // namespace unriddle::api::sudoku_ops
