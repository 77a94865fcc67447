// Reading puzzles from text. The layout is recognised by content: one puzzle a line, a row a line with or
// without a frame, pencil marks, CSV, JSON, other programs' saved games, links, and the formats of variants.
// Titles and comments are skipped. The text must have been decoded (see core/encoding.h).

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/rules.h"
#include "unriddle/sudoku/symbols.h"

namespace unriddle::sudoku {

/// What a line stands for, where the text leaves that in doubt.
enum class Layout : std::uint8_t {
  Any,
  Lines,    ///< A whole puzzle.
  Rows,     ///< One row.
  Items,    ///< Some items of one constraint string of the Interactive Sudoku Solver.
  Samurai,  ///< One of a samurai's five grids.
};

struct ReadOptions {
  /// The boxes of every puzzle. Without it, each puzzle's size follows from its text.
  std::optional<Shape> shape;
  Layout layout = Layout::Any;
  Symbols symbols = Symbols::Usual;
  /// Whether the caller looks at Entry::rules. If not, a variant is an error, so that no rule gets lost.
  bool takesRules = false;
  /// Added to the rules of every puzzle.
  std::vector<Constraint> rules;
  /// Whether pencil marks are rules, as in a Sukaku, and not the player's.
  bool marksBind = false;
  /// Whether an empty text, or a JSON record without a puzzle, such as that of a timeout, is skipped and no
  /// error.
  bool skipsEmpty = false;
};

/// One puzzle of a text, or the reason why it could not be read.
struct Entry {
  /// Where the puzzle starts or the fault lies, from 1.
  std::int64_t line = 0;
  std::optional<Board> board;
  std::string error;
  Rules rules;
  /// What was not read and may bear on the puzzle, such as rules in prose. Pass them on to the user.
  std::vector<std::string> remarks;
  /// An f-puzzles puzzle's title, prose and drawings, as JSON, so that writing that format keeps them.
  std::string decoration;

  /// The givens and the rules, of an entry that has a board.
  [[nodiscard]] Puzzle puzzle() const { return {board->givens, rules}; }
};

/// Every puzzle of a text, in order. An unreadable one keeps its place, and a text with none gives one error.
std::vector<Entry> readAll(std::string_view text, const ReadOptions& options = {});

/// The one puzzle of a text, with the player's entries and pencil marks where the layout has them. Throws
/// InputError if the text is unreadable, or holds no puzzle or several.
Board readBoard(std::string_view text, const ReadOptions& options = {});

/// The same for a puzzle that may be a variant, whatever `takesRules` says.
Entry readEntry(std::string_view text, const ReadOptions& options = {});
/// Its givens and rules alone. For text that a user wrote, take readEntry and show the remarks.
Puzzle readPuzzle(std::string_view text, const ReadOptions& options = {});

/// Whether a text is more likely a puzzle, right or mistyped, than the name of a file.
bool looksLikePuzzle(std::string_view text);

/// A stretch of a stream: either 9x9 puzzles of givens alone, ready for BatchSolver, or one other entry.
struct Run {
  std::vector<Grid9> grids;
  /// Where each of the grids starts.
  std::vector<std::int64_t> lines;
  std::optional<Entry> other;

  [[nodiscard]] std::size_t size() const { return other ? 1 : grids.size(); }
  [[nodiscard]] Entry entry(std::size_t index) const;
};

/// Reads a stream of any length. A puzzle can be taken as soon as its last line has been fed. Later lines may
/// add to it, as a saved game's moves do, so feed all that has arrived before taking.
class Reader {
 public:
  Reader(const ReadOptions& options, std::size_t longestRun);
  Reader(Reader&&) noexcept;
  Reader& operator=(Reader&&) noexcept;
  ~Reader();

  /// Takes whole lines; only the stream's last may lack its LF.
  void feed(std::string_view lines);
  /// Ends the stream.
  void finish();
  /// The next run of what has been fed, if there is one.
  std::optional<Run> take();
  /// Remarks on lines that came after their puzzle had been taken. Each is given once.
  std::vector<std::string> takeLateRemarks();

 private:
  class Machine;
  std::unique_ptr<Machine> machine_;
};

}  // namespace unriddle::sudoku
