// Data as programs write it: JSON, JSON Lines, or an array that is pasted from source code.
//
//     grid = [[5, 3, None], [6, , 0],]   # a comment
//     int grid[2][3] = {{5, 3, 0}, {6, 0, 0}};
//
// Source code is rewritten as JSON, token by token, and the JSON library parses that. The values keep their
// order and their lines, which the library's own tree does not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace unriddle {

inline constexpr int kDeepestNesting = 64;

struct Literal {
  struct Member;
  using List = std::vector<Literal>;
  using Object = std::vector<Member>;

  /// Null stands for `None`, `nil` and `undefined` too, and for nothing between two commas.
  std::variant<std::nullptr_t, bool, double, std::string, List, Object> value;
  std::int32_t line = 0;
  /// `[5, 3, ]` has two items, but its writer may have meant a third that is blank.
  bool endsInComma = false;

  [[nodiscard]] bool isNull() const { return value.index() == 0; }
  [[nodiscard]] bool isList() const { return std::holds_alternative<List>(value); }
  [[nodiscard]] bool isObject() const { return std::holds_alternative<Object>(value); }

  // Each of these is null or empty for a value of another kind.
  [[nodiscard]] const std::string* text() const { return std::get_if<std::string>(&value); }
  [[nodiscard]] const bool* boolean() const { return std::get_if<bool>(&value); }
  [[nodiscard]] std::optional<std::int64_t> integer() const;
  [[nodiscard]] std::span<const Literal> items() const;
  [[nodiscard]] std::span<const Member> members() const;
  /// The member with this name, which is in lower case, however the text has it.
  [[nodiscard]] const Literal* find(std::string_view name) const;

  /// For a message: "a list", "null", "2.5" or "'text'".
  [[nodiscard]] std::string describe() const;
};

struct Literal::Member {
  std::string name;
  Literal value;
};

/// Whether a value opens on this line: with `[` or `{`, alone or after an assignment. A heading such as
/// `[Puzzle]` is none.
bool opensLiteral(std::string_view line);
/// The same for a text's first line, after any comments and imports.
bool isLiteralText(std::string_view text);

/// Reads a stream of values, such as JSON Lines, a line at a time.
class LiteralReader {
 public:
  /// The outermost values that end on this line. Throws InputError, and then starts afresh.
  std::vector<Literal> feed(std::string_view line, std::int64_t number);
  /// Whether a value or a comment goes on in the next line.
  [[nodiscard]] bool isOpen() const { return !brackets_.empty() || inComment_; }
  /// Throws InputError if a value is cut short.
  void finish() const;

 private:
  struct Bracket {
    std::size_t offset;  ///< in `json_`
    std::size_t mark;    ///< in `marks_`
    char closer;
    bool isObject = false;
  };
  /// What JSON cannot hold of a value.
  struct Mark {
    std::int32_t line;
    bool endsInComma = false;
  };
  class Builder;

  bool skipComments(std::string_view& rest);
  void takeToken(std::string_view& rest);
  void takeScalar(std::string_view& rest);
  void startValue();
  void close(char closer);
  Literal build();

  std::string json_;
  std::vector<Mark> marks_;  ///< one for each value, in the order in which they start
  std::vector<Bracket> brackets_;
  std::int64_t line_ = 0;
  bool inComment_ = false;
};

/// All the outermost values of a text. Throws InputError.
std::vector<Literal> readLiterals(std::string_view text);

}  // namespace unriddle
