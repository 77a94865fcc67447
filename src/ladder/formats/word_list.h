// The words of a list, without whatever else it holds.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/literal.h"
#include "unriddle/ladder/read.h"
#include "unriddle/ladder/words.h"

namespace unriddle::ladder {

using WordVisitor = std::function<void(std::string_view word, std::int64_t line)>;

/// Visits each word as it is written, and returns the remarks. `column` is as `WordList::readColumn` takes
/// it, or empty. Throws InputError, and puts the line on any that `visit` throws.
std::vector<Remark> forEachWord(std::string_view text, std::string_view column, const WordVisitor& visit);

/// Takes the cells of a table, or the strings of an array, each of which should be one word.
class CellReader {
 public:
  explicit CellReader(const WordVisitor& visit) : visit_(&visit) {}

  /// A phrase is left out, as its pieces would be false rungs.
  void read(std::string_view cell, std::int64_t line);
  /// From now on, takes each piece of a phrase as a word.
  void splitPhrases() { splitsPhrases_ = true; }
  void addRemarkTo(std::vector<Remark>& remarks) const;

 private:
  const WordVisitor* visit_;
  bool splitsPhrases_ = false;
  std::size_t words_ = 0;
  std::size_t phrases_ = 0;
  Remark firstPhrase_;
};

/// Finds the words in JSON, or in arrays of source code. Throws InputError.
void readLiteralWords(const std::vector<Literal>& values, std::string_view column, CellReader& cells);

}  // namespace unriddle::ladder
