#include "sudoku/formats/variants/fpuzzles_decoration.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/line.h"
#include "sudoku/formats/mention.h"
#include "sudoku/formats/variants/notations.h"

namespace unriddle::sudoku::formats::fpuzzles {
namespace {

constexpr std::array<std::string_view, 5> kDrawings{"line", "rectangle", "circle", "text", "cage"};
constexpr std::array<std::string_view, 8> kKept{"title",    "author",   "ruleset",        "solution",
                                                "fogofwar", "foglight", "successMessage", "metadata"};
constexpr std::array<std::string_view, 3> kSettings{"highlightConflicts", "disabledlogic",
                                                    "truecandidatesoptions"};

template <class Names>
bool isAmong(std::string_view name, const Names& names) {
  return std::ranges::find(names, name) != names.end();
}

nlohmann::json jsonOf(const Literal& value) {
  if (value.text() != nullptr) return *value.text();
  if (value.boolean() != nullptr) return *value.boolean();
  if (value.integer()) return *value.integer();
  if (const double* number = std::get_if<double>(&value.value)) return *number;
  nlohmann::json json = value.isList()     ? nlohmann::json::array()
                        : value.isObject() ? nlohmann::json::object()
                                           : nlohmann::json();
  for (const Literal& item : value.items()) json.push_back(jsonOf(item));
  for (const auto& [name, member] : value.members()) json[name] = jsonOf(member);
  return json;
}

std::string_view textIn(const Literal* value) {
  return value != nullptr && value->text() != nullptr ? trim(*value->text()) : "";
}

bool repeatsRule(const Literal& drawing) {
  return isInUse(drawing.find("fromconstraint")) || isInUse(drawing.find("isnewconstraint")) ||
         isInUse(drawing.find("isllconstraint"));
}

/// Numbers or strings in a list, or one string, with or without commas. An unknown digit is 0.
std::vector<Digit> claimedDigits(const Literal& claim) {
  std::vector<std::string> fields;
  for (const Literal& item : claim.items())
    fields.push_back(item.integer() ? std::to_string(*item.integer()) : std::string(textIn(&item)));
  const Line line = scanLine(claim.isList() ? join(fields, " ") : textIn(&claim));
  std::vector<Digit> digits(line.squares.size());
  std::ranges::transform(line.squares, digits.begin(), &Square::digit);
  return digits;
}

bool breaksRules(const Literal& claim, const Puzzle& puzzle) {
  Grid grid(puzzle.givens.shape);
  const std::vector<Digit> digits = claimedDigits(claim);
  const auto isDigitOfGrid = [&](Digit digit) { return digit >= 1 && digit <= grid.shape.size(); };
  if (digits.size() != grid.cells.size() || !std::ranges::all_of(digits, isDigitOfGrid)) return false;
  grid.cells = digits;
  return !isSolution(grid, puzzle);
}

class DecorationReader {
 public:
  DecorationReader(const Literal& object, Entry& entry) : puzzle_(entry.puzzle()) {
    for (const auto& [name, value] : object.members()) {
      if (isAmong(name, kDrawings)) readDrawings(name, value);
      if (isAmong(name, kKept) && isInUse(&value)) kept_[name] = jsonOf(value);
    }
    readShading(*object.find("grid"));
    if (const Literal* claim = object.find("solution")) claim_ = *claim;
    if (const std::string_view ruleset = textIn(object.find("ruleset")); ruleset == ownRulesetOf(puzzle_)) {
      kept_.erase("ruleset");
    } else if (!ruleset.empty()) {
      prose_ = ruleset;
    }

    if (!prose_.empty()) {
      entry.remarks.push_back(
          format("the written rules in 'ruleset' were not read, and may add a rule or change one: {}",
                 inQuotes(join(splitWords(prose_), " "))));
    }
    if (!drawings_.empty()) {
      entry.remarks.push_back(format("drawings were not read as rules: {}", listed(drawings_)));
    }
    if (breaksRules(claim_, puzzle_)) {
      entry.remarks.emplace_back(
          "the puzzle's stored solution breaks the rules as they were read, so its setter meant others");
    }
    if (!kept_.empty())
      entry.decoration = kept_.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }

 private:
  void readDrawings(const std::string& key, const Literal& drawings) {
    std::size_t count = 0;
    for (const Literal& drawing : drawings.items()) {
      if (repeatsRule(drawing)) continue;
      kept_[key].push_back(jsonOf(drawing));
      if (key != "cage" || !readMetadata(textIn(drawing.find("value")))) ++count;
    }
    if (count > 0) drawings_.push_back(format("'{}' ({})", key, count));
  }

  /// SudokuPad keeps fog, and fields such as `title: TEXT`, in the values of cages.
  bool readMetadata(std::string_view value) {
    const std::size_t colon = value.find(':');
    if (colon == std::string_view::npos) return value == "FOW" || value == "FOGLIGHT";
    const std::string_view name = value.substr(0, colon);
    if (name == "rules") prose_ = trim(value.substr(colon + 1));
    if (name == "solution") claim_.value = std::string(value.substr(colon + 1));
    return !name.empty() && std::ranges::all_of(name, isLetter);
  }

  void readShading(const Literal& grid) {
    std::size_t count = 0;
    for (std::size_t row = 0; row < grid.items().size(); ++row) {
      const std::span<const Literal> cells = grid.items()[row].items();
      for (std::size_t column = 0; column < cells.size(); ++column) {
        for (const auto& [name, value] : cells[column].members()) {
          if ((name != "c" && name != "cArray") || !isInUse(&value) || value.integer() == 0) continue;
          kept_["grid"][row][column][name] = jsonOf(value);
          ++count;
        }
      }
    }
    if (count > 0) drawings_.push_back(format("the shading 'c' of cells ({})", count));
  }

  Puzzle puzzle_;
  nlohmann::json kept_ = nlohmann::json::object();
  std::vector<std::string> drawings_;
  std::string_view prose_;
  Literal claim_;
};

}  // namespace

bool isInUse(const Literal* value) {
  if (value == nullptr || value->isNull()) return false;
  if (value->boolean() != nullptr) return *value->boolean();
  if (value->text() != nullptr) return !value->text()->empty();
  return !value->isList() || !value->items().empty();
}

bool isDecoration(std::string_view key) {
  return isAmong(key, kDrawings) || isAmong(key, kKept) || isAmong(key, kSettings);
}

void readDecoration(const Literal& object, Entry& entry) { const DecorationReader reader(object, entry); }

std::optional<std::string> remarkOnTitle(const Entry& entry) {
  if (entry.decoration.empty()) return std::nullopt;
  constexpr std::string_view kLabel = "title:";
  const Literal kept = std::move(readLiterals(entry.decoration).at(0));
  std::string_view title = textIn(kept.find("title"));
  if (const Literal* metadata = kept.find("metadata"); title.empty() && metadata != nullptr)
    title = textIn(metadata->find("title"));
  const Literal* cages = kept.find("cage");
  for (const Literal& cage : cages != nullptr ? cages->items() : std::span<const Literal>()) {
    const std::string_view value = textIn(cage.find("value"));
    if (title.empty() && value.starts_with(kLabel)) title = trim(value.substr(kLabel.size()));
  }
  const std::optional<Mention> mention = mentionIn(format("{} {}", kLabel, title), 0);
  return mention ? mention->remarkFor(entry.puzzle()) : std::nullopt;
}

}  // namespace unriddle::sudoku::formats::fpuzzles
