#include "core/literal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle {
namespace {

constexpr bool isNameLetter(char letter) { return isLetter(letter) || isDigit(letter) || letter == '_'; }

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

/// Blank lines, comments and imports cannot change a value.
bool isHarmlessLine(std::string_view line) {
  line = trim(line);
  return line.empty() || startsWithAny(line, {"#", "//", "import ", "using "}) ||
         (line.starts_with("from ") && line.find(" import ") != std::string_view::npos);
}

/// The line from its value's first bracket, past `int grid[9][9] = `, `np.array(` or `new int[][] `. Empty if
/// no value opens on it.
std::string_view fromFirstBracket(std::string_view line) {
  line = trim(line);
  if (startsWithAny(line, {"[", "{"})) return line;
  if (line.empty() || isDigit(line.front()) || !isNameLetter(line.front())) return {};
  const std::size_t equals = line.find('=');
  if (equals != std::string_view::npos && equals < line.find_first_of("\"'{(/?")) {
    line.remove_prefix(equals + 1);
  } else if (!startsWithAny(line, {"return ", "export default ", "array(", "np.array("})) {
    return {};
  }
  while (!line.empty() && (line.starts_with("[]") || !startsWithAny(line, {"[", "{", "(("}))) {
    const char letter = line.front();
    const bool isPartOfCall = isNameLetter(letter) || isBlank(letter) ||
                              std::string_view(".!(<>:[&").find(letter) != std::string_view::npos;
    if (!isPartOfCall) return {};
    line.remove_prefix(letter == '[' ? 2 : 1);
  }
  return line;
}

/// Takes a string in either kind of quotes off the front, and gives it in JSON's.
std::string takeString(std::string_view& rest, std::int64_t line) {
  const char quote = rest.front();
  std::string json = "\"";
  for (std::size_t at = 1; at < rest.size(); ++at) {
    if (rest[at] == quote) {
      rest.remove_prefix(at + 1);
      return json + '"';
    }
    if (rest[at] == '\\' && at + 1 < rest.size()) {
      if (rest[++at] != '\'') json += '\\';
    } else if (rest[at] == '"') {
      json += '\\';
    }
    json += rest[at];
  }
  throw InputError(format("the string {} is not closed", inQuotes(rest.substr(1))), line);
}

std::string_view takeWord(std::string_view& rest) {
  const std::size_t end = std::min(rest.find_first_of(" \t,:;[]{}()\"'#/"), rest.size());
  return std::exchange(rest, rest.substr(std::max<std::size_t>(end, 1)))
      .substr(0, std::max<std::size_t>(end, 1));
}

/// A number or a keyword as JSON writes it; empty for any other word.
std::string jsonOfWord(std::string_view word) {
  std::string lower = lowerAscii(word);
  constexpr std::array<std::string_view, 6> kNulls{"null", "none", "nil", "undefined", "nan", "_"};
  if (std::ranges::find(kNulls, lower) != kNulls.end()) return "null";
  if (lower == "true" || lower == "false") return lower;
  // A run of cells without quotes would lose its leading zeros, or its last digits, as a number.
  constexpr std::size_t kMostExactDigits = 15;
  const bool isRun = std::ranges::all_of(word, isDigit) && word.size() > 1 &&
                     (word.front() == '0' || word.size() > kMostExactDigits);
  if (isRun) return format("\"{}\"", word);
  const std::optional<double> number = parseNumber(word);
  return number ? format("{}", *number) : "";
}

}  // namespace

std::optional<std::int64_t> Literal::integer() const {
  constexpr double kLargestExact = 0x1p53;
  const double* number = std::get_if<double>(&value);
  if (number == nullptr || *number != std::floor(*number) || std::abs(*number) > kLargestExact)
    return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

std::span<const Literal> Literal::items() const {
  return isList() ? std::get<List>(value) : std::span<const Literal>();
}

std::span<const Literal::Member> Literal::members() const {
  return isObject() ? std::get<Object>(value) : std::span<const Member>();
}

const Literal* Literal::find(std::string_view name) const {
  for (const Member& member : members()) {
    if (member.name.size() == name.size() && lowerAscii(member.name) == name) return &member.value;
  }
  return nullptr;
}

std::string Literal::describe() const {
  if (text() != nullptr) return inQuotes(*text());
  if (boolean() != nullptr) return *boolean() ? "true" : "false";
  if (const double* number = std::get_if<double>(&value)) return format("{}", *number);
  return isNull() ? "null" : isList() ? "a list" : "an object";
}

bool opensLiteral(std::string_view line) {
  std::string_view rest = fromFirstBracket(line);
  if (rest.empty()) return false;
  rest = trim(rest.substr(1));
  if (rest.empty() || !isLetter(rest.front())) return true;
  const std::string_view word = takeWord(rest);
  return !jsonOfWord(word).empty() || word == "vec!" ||
         (trim(rest).starts_with(':') && line.find('{') < line.find(':'));
}

bool isLiteralText(std::string_view text) {
  for (const auto [line, number] : EachLine(text)) {
    if (!isHarmlessLine(line)) return opensLiteral(line) || trim(line).starts_with("/*");
  }
  return false;
}

/// Takes the library's events, whose names it sets.
class LiteralReader::Builder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit Builder(std::span<const Mark> marks) : marks_(marks) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(static_cast<double>(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add(static_cast<double>(value)); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return add(Literal::Object()); }
  bool start_array(std::size_t /*size*/) override { return add(Literal::List()); }
  bool end_array() override { return end_object(); }
  bool end_object() override {
    open_.pop_back();
    return true;
  }
  bool key(string_t& name) override {
    std::get<Literal::Object>(open_.back()->value).push_back({std::move(name)});
    return true;
  }
  bool parse_error(std::size_t /*offset*/, const std::string& token,
                   const nlohmann::json::exception& /*fault*/) override {
    throw InputError(format("this is not valid JSON, near {}", inQuotes(token)),
                     marks_[std::min(added_, marks_.size() - 1)].line);
  }

  Literal root;

 private:
  bool add(decltype(Literal::value) value) {
    Literal& added = open_.empty()            ? root
                     : open_.back()->isList() ? std::get<Literal::List>(open_.back()->value).emplace_back()
                                              : std::get<Literal::Object>(open_.back()->value).back().value;
    const Mark& mark = marks_[std::min(added_++, marks_.size() - 1)];
    added = {std::move(value), mark.line, mark.endsInComma};
    if (added.isList() || added.isObject()) open_.push_back(&added);
    return true;
  }

  std::span<const Mark> marks_;
  std::size_t added_ = 0;
  std::vector<Literal*> open_;
};

std::vector<Literal> LiteralReader::feed(std::string_view line, std::int64_t number) try {
  line_ = number;
  std::vector<Literal> values;
  if (!isOpen() && isHarmlessLine(line)) return values;
  for (std::string_view rest = line; skipComments(rest);) {
    if (brackets_.empty()) {
      // What may follow a value: `);`, the comma before the next, or `, dtype=int)`.
      rest.remove_prefix(std::min(rest.find_first_not_of(" \t,;)"), rest.size()));
      if (!skipComments(rest) || startsWithAny(rest, {"dtype", "as const"})) break;
      if (fromFirstBracket(rest).empty())
        throw InputError(format("expected an array or an object, but found {}", inQuotes(trim(rest))), line_);
      rest = fromFirstBracket(rest);
    }
    takeToken(rest);
    if (brackets_.empty()) values.push_back(build());
  }
  return values;
} catch (const InputError&) {
  *this = {};
  throw;
}

void LiteralReader::finish() const {
  if (!brackets_.empty())
    throw InputError("the array or object that starts here is cut short", marks_.front().line);
}

/// False at the end of the line.
bool LiteralReader::skipComments(std::string_view& rest) {
  while (true) {
    if (inComment_) {
      const std::size_t end = rest.find("*/");
      if (end == std::string_view::npos) return false;
      rest.remove_prefix(end + 2);
    }
    while (!rest.empty() && isBlank(rest.front())) rest.remove_prefix(1);
    inComment_ = rest.starts_with("/*");
    if (!inComment_) return !rest.empty() && !startsWithAny(rest, {"#", "//"});
    rest.remove_prefix(2);
  }
}

void LiteralReader::takeToken(std::string_view& rest) {
  constexpr std::string_view kOpeners = "[{(";
  constexpr std::string_view kClosers = "]})";
  const char mark = rest.front();
  if (const std::size_t kind = kOpeners.find(mark); kind != std::string_view::npos) {
    if (std::ssize(brackets_) == kDeepestNesting)
      throw InputError(format("the JSON is nested more than {} deep", kDeepestNesting), line_);
    startValue();
    brackets_.push_back({json_.size(), marks_.size() - 1, kClosers[kind]});
    json_ += '[';  // until a name shows that it is an object
  } else if (kClosers.find(mark) != std::string_view::npos) {
    close(mark);
  } else if (mark == ',') {
    if (json_.back() == ',' || json_.back() == '[') {
      startValue();
      json_ += "null";
    }
    json_ += ',';
  } else {
    return takeScalar(rest);
  }
  rest.remove_prefix(1);
}

void LiteralReader::takeScalar(std::string_view& rest) {
  const bool isString = rest.front() == '"' || rest.front() == '\'';
  const std::string_view word = isString ? "" : takeWord(rest);
  const std::string json = isString ? takeString(rest, line_) : jsonOfWord(word);
  while (!rest.empty() && isBlank(rest.front())) rest.remove_prefix(1);
  if (rest.starts_with(':') && brackets_.back().closer == '}') {
    rest.remove_prefix(1);
    brackets_.back().isObject = true;
    json_ += isString ? json + ':' : format("\"{}\":", word);
  } else if (!json.empty()) {
    startValue();
    json_ += json;
  } else if (word != "vec!") {
    throw InputError(format("expected a number, a string or null, but found {}", inQuotes(word)), line_);
  }
}

/// NumPy prints its arrays without commas.
void LiteralReader::startValue() {
  if (!json_.empty() && json_.back() != '[' && json_.back() != ',' && json_.back() != ':') json_ += ',';
  marks_.push_back(
      {static_cast<std::int32_t>(std::min<std::int64_t>(line_, std::numeric_limits<std::int32_t>::max()))});
}

void LiteralReader::close(char closer) {
  const Bracket bracket = brackets_.back();
  if (closer != bracket.closer)
    throw InputError(format("expected {}, but found {}", bracket.closer, closer), line_);
  brackets_.pop_back();
  if (json_.back() == ',') {
    json_.pop_back();
    marks_[bracket.mark].endsInComma = true;
  }
  const bool isObject = bracket.isObject || (closer == '}' && json_.size() == bracket.offset + 1);
  if (isObject) json_[bracket.offset] = '{';
  json_ += isObject ? '}' : ']';
}

Literal LiteralReader::build() {
  Builder builder(marks_);
  nlohmann::json::sax_parse(json_, &builder);
  json_.clear();
  marks_.clear();
  return std::move(builder.root);
}

std::vector<Literal> readLiterals(std::string_view text) {
  LiteralReader reader;
  std::vector<Literal> values;
  for (const auto [line, number] : EachLine(text)) {
    for (Literal& value : reader.feed(line, number)) values.push_back(std::move(value));
  }
  reader.finish();
  return values;
}

}  // namespace unriddle
