// Reading puzzles from text. The layout is recognised by content: one puzzle a line, a row a line with or
// without a frame, pencil marks, CSV and OpenSudoku XML. Titles and comments are skipped. The text must have
// been decoded (see core/encoding.h).

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/sudoku/grid.h"

namespace unriddle::sudoku {

/// Whether a line is a whole puzzle or one row. Only lines of sixteen cells can leave that in doubt.
enum class Layout : std::uint8_t { Any, Lines, Rows };

struct ReadOptions {
  /// The boxes of every puzzle. Without it, each puzzle's size follows from its text.
  std::optional<Shape> shape;
  Layout layout = Layout::Any;
};

/// One puzzle of a text, or the reason why it could not be read.
struct Entry {
  /// Where the puzzle starts or the fault lies, from 1.
  std::int64_t line = 0;
  std::optional<Board> board;
  std::string error;
};

/// Every puzzle of a text, in order. An unreadable one keeps its place, and a text with none gives one error.
std::vector<Entry> readAll(std::string_view text, const ReadOptions& options = {});

/// The one puzzle of a text, with the player's entries and pencil marks where the layout has them. Throws
/// InputError if the text is unreadable, or holds no puzzle or several.
Board readBoard(std::string_view text, const ReadOptions& options = {});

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

/// Reads a stream of any length. A puzzle can be taken as soon as its last line has been fed.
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

 private:
  class Machine;
  std::unique_ptr<Machine> machine_;
};

}  // namespace unriddle::sudoku
