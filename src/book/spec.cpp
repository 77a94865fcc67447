#include <algorithm>

#include "book/toml.h"
#include "core/base64.h"
#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"
#include "unriddle/book/recipe.h"
#include "unriddle/core/error.h"
#include "unriddle/core/random.h"

namespace unriddle::book {
namespace {

constexpr int kSpecFormat = 1;

using Keys = std::vector<std::string>;

/// A value of the spec, whose faults are reported with its key and its line.
struct Setting {
  std::string_view key;
  const toml::node* node;

  [[noreturn]] void refuse(std::string_view wanted) const {
    throw InputError(format("{} must be {}", key, wanted), node->source().begin.line);
  }

  [[nodiscard]] std::string text() const {
    if (!node->is_string()) refuse("text in quotes");
    return node->as_string()->get();
  }

  [[nodiscard]] bool flag() const {
    if (!node->is_boolean()) refuse("true or false");
    return node->as_boolean()->get();
  }

  template <class Integer>
  [[nodiscard]] Integer integer(Integer least, Integer most) const {
    const auto* number = node->as_integer();
    if (number == nullptr || std::cmp_less(number->get(), least) || std::cmp_greater(number->get(), most)) {
      refuse(format("a whole number from {} to {}", least, most));
    }
    return static_cast<Integer>(number->get());
  }

  /// The item of `choices` whose `nameOf` is this text.
  template <class Choices>
  [[nodiscard]] auto choice(const Choices& choices) const {
    Keys names;
    for (const auto& each : choices) {
      if (node->is_string() && lowerAscii(text()) == nameOf(each)) return each;
      names.push_back(format("\"{}\"", nameOf(each)));
    }
    refuse(listed(names, "or"));
  }

  /// A lone value counts as a list of one.
  [[nodiscard]] std::vector<Setting> items() const {
    if (!node->is_array()) return {*this};
    std::vector<Setting> all;
    for (const toml::node& item : *node->as_array()) all.push_back({key, &item});
    if (all.empty()) refuse("a list of at least one");
    return all;
  }

  /// Returns `read(text())`, giving this line to its errors.
  template <class Read>
  [[nodiscard]] auto parsed(const Read& read) const {
    try {
      return read(text());
    } catch (const InputError& error) {
      throw InputError(error.what(), node->source().begin.line);
    }
  }
};

std::optional<Setting> settingOf(const toml::table& table, std::string_view key) {
  const toml::node* node = table.get(key);
  return node != nullptr ? std::optional(Setting{key, node}) : std::nullopt;
}

void refuseUnknownKeys(const toml::table& table, const Keys& known, std::string_view where) {
  for (const auto& [key, value] : table) {
    if (std::find(known.begin(), known.end(), key.str()) != known.end()) continue;
    const auto nearest = nearestName(key.str(), known);
    throw InputError(format("{} has no key {}; {}", where, inQuotes(key.str()),
                            nearest ? format("did you mean {}?", *nearest) : "it may have " + listed(known)),
                     key.source().begin.line);
  }
}

Material materialOf(const Setting& setting, const Loader& load) {
  if (setting.node->is_string() && load) return {setting.text(), load(setting.text())};
  if (const toml::table* table = setting.node->as_table()) {
    refuseUnknownKeys(*table, {"name", "content", "base64"}, "a file");
    const auto name = settingOf(*table, "name");
    const std::string label =
        name ? name->text() : format("the content at line {}", table->source().begin.line);
    if (const auto content = settingOf(*table, "content")) return {label, content->text()};
    if (const auto encoded = settingOf(*table, "base64")) return {label, encoded->parsed(fromBase64)};
  }
  setting.refuse(format(R"({}{{ content = "..." }} or {{ base64 = "..." }})", load ? "a file's name, " : ""));
}

std::vector<Material> materialsOf(const std::optional<Setting>& setting, const Loader& load) {
  std::vector<Material> materials;
  for (const Setting& item : setting ? setting->items() : std::vector<Setting>())
    materials.push_back(materialOf(item, load));
  return materials;
}

void readSudokuKeys(const toml::table& table, SectionRecipe& section) {
  if (const auto size = settingOf(table, "size")) {
    const auto shape = sudoku::shapeOfSize(size->integer(sudoku::kMinSize, sudoku::kMaxSize));
    if (!shape) size->refuse("a size that divides into boxes, such as 6, 9 or 16");
    section.shape = *shape;
  }
  if (const auto symmetry = settingOf(table, "symmetry")) {
    const auto named = sudoku::symmetryNamed(symmetry->text());
    if (!named) symmetry->refuse("one of " + join(sudoku::kSymmetryNames, ", "));
    section.symmetry = *named;
  }
}

nonogram::Size nonogramSizeOf(const Setting& size) {
  const std::string text =
      size.node->is_string() ? lowerAscii(size.text()) : std::to_string(size.integer(1, nonogram::kMaxSide));
  const std::vector<std::string_view> sides = split(text, 'x');
  const std::int64_t width = parseInteger(trim(sides.front())).value_or(0);
  const std::int64_t height = parseInteger(trim(sides.back())).value_or(0);
  if (sides.size() > 2 || std::min(width, height) < 1 || std::max(width, height) > nonogram::kMaxSide) {
    size.refuse(R"(a width and a height, such as "20x15")");
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

void readNonogramKeys(const toml::table& table, SectionRecipe& section, const Loader& load) {
  if (const auto size = settingOf(table, "size")) section.size = nonogramSizeOf(*size);
  if (const auto colours = settingOf(table, "colours"))
    section.colours = colours->integer(1, nonogram::kMaxColours);
  if (const auto repair = settingOf(table, "repair")) section.repair = repair->flag();
  section.pictures = materialsOf(settingOf(table, "pictures"), load);
}

void readLadderKeys(const toml::table& table, SectionRecipe& section, const Loader& load) {
  if (const auto length = settingOf(table, "length"))
    section.wordLength = length->integer<std::size_t>(2, 20);
  if (const auto words = settingOf(table, "words")) section.words = materialOf(*words, load);
}

SectionRecipe sectionOf(const Setting& setting, const Loader& load) {
  if (!setting.node->is_table()) setting.refuse("a table: write [[section]]");
  const toml::table& table = *setting.node->as_table();
  const Keys common{"kind", "title", "count", "difficulty", "per_page", "files"};
  const auto kind = settingOf(table, "kind");
  if (!kind) setting.refuse(R"(given a kind: "sudoku", "nonogram" or "ladder")");
  SectionRecipe section{.kind = kind->choice(kKinds)};

  const std::array<Keys, kKinds.size()> own{
      {{"size", "symmetry"}, {"size", "pictures", "colours", "repair"}, {"length", "words"}}};
  Keys known = common;
  for (const std::string& key : own.at(static_cast<std::size_t>(section.kind))) known.push_back(key);
  refuseUnknownKeys(table, known, format("a {} section", nameOf(section.kind)));

  if (const auto title = settingOf(table, "title")) section.title = title->text();
  if (const auto count = settingOf(table, "count")) section.count = count->integer(1, kMaxPuzzles);
  if (const auto slots = settingOf(table, "per_page")) section.perPage = slots->integer(1, kMaxPerPage);
  if (const auto bands = settingOf(table, "difficulty")) {
    for (const Setting& band : bands->items()) section.bands.push_back(band.choice(kBands));
  }
  section.files = materialsOf(settingOf(table, "files"), load);
  if (section.kind == Kind::Sudoku) readSudokuKeys(table, section);
  if (section.kind == Kind::Nonogram) readNonogramKeys(table, section, load);
  if (section.kind == Kind::Ladder) readLadderKeys(table, section, load);
  if (section.count == 0 && section.files.empty() && section.pictures.empty())
    setting.refuse("given a count, or files of its own");
  return section;
}

toml::table parseToml(std::string_view text) {
  // toml++ recurses once for each part of a dotted key, without a limit of its own.
  constexpr std::ptrdiff_t kMostDots = 2000;
  for (const auto [line, number] : EachLine(text)) {
    const bool mayHoldKey = line.find_first_of("=[") != std::string_view::npos;
    if (mayHoldKey && std::count(line.begin(), line.end(), '.') > kMostDots) {
      throw InputError(
          format("a line with a key may have at most {} dots; put long content between lines of \"\"\"",
                 kMostDots),
          number);
    }
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& fault) {
    throw InputError(format("this is not valid TOML: {}", fault.description()), fault.source().begin.line);
  }
}

}  // namespace

Recipe readSpec(std::string_view text, const Loader& load) {
  const toml::table spec = parseToml(text);
  if (const auto version = settingOf(spec, "format"); version && version->integer(1, INT_MAX) > kSpecFormat) {
    version->refuse(format("at most {} for this version; use a newer unriddle", kSpecFormat));
  }
  refuseUnknownKeys(spec,
                    {"format", "title", "subtitle", "author", "trim", "large_print", "bookmarks", "per_page",
                     "seed", "section"},
                    "a spec");

  Recipe recipe;
  Design& design = recipe.design;
  if (const auto title = settingOf(spec, "title")) design.title = title->text();
  if (const auto subtitle = settingOf(spec, "subtitle")) design.subtitle = subtitle->text();
  if (const auto author = settingOf(spec, "author")) design.author = author->text();
  if (const auto trim = settingOf(spec, "trim")) design.trim = trim->parsed(trimNamed);
  if (const auto large = settingOf(spec, "large_print")) design.largePrint = large->flag();
  if (const auto bookmarks = settingOf(spec, "bookmarks")) design.bookmarks = bookmarks->flag();
  if (const auto slots = settingOf(spec, "per_page")) design.perPage = slots->integer(1, kMaxPerPage);
  if (const auto seed = settingOf(spec, "seed"))
    recipe.seed = seed->integer<std::uint64_t>(0, kSeedLimit - 1);
  if (const auto sections = settingOf(spec, "section")) {
    for (const Setting& section : sections->items()) recipe.sections.push_back(sectionOf(section, load));
  }
  return recipe;
}

}  // namespace unriddle::book
