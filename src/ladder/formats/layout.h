// Dialect detection for word lists. Real lists hold more than words: a title, a header, counts, definitions
// or Hunspell's flags. A list's first lines show which of its entries are the words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/ladder/words.h"

namespace unriddle::ladder {

/// As a column: every entry is a word.
inline constexpr std::string_view kEveryColumn = "all";

struct Layout {
  enum class Kind : std::uint8_t {
    Words,     ///< every entry
    Table,     ///< one cell of each line
    Hunspell,  ///< what stands before the flags
  };

  Kind kind = Kind::Words;
  std::int64_t firstLine = 1;  ///< below any title and header
  char delimiter = ' ';
  std::size_t column = 0;
  std::vector<Remark> remarks;  ///< on whatever was a guess
};

/// `column` is as `WordList::readColumn` takes it, or empty. Throws InputError.
Layout layoutOf(std::string_view text, std::string_view column);

/// The cells of a table's row. With a blank as the delimiter, colons and equals signs part them too.
std::vector<std::string> cellsOf(std::string_view line, char delimiter);

/// Whether a quoted cell of this line of a table goes on in the next.
bool endsInQuotes(std::string_view line, char delimiter, bool startsInQuotes);

bool isCommentLine(std::string_view line);

}  // namespace unriddle::ladder
