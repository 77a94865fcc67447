// Row-minlex canonical form, by branch and bound with lazy column order.
//
// The form is built a row at a time. An *arrangement* is one way to get the smallest rows so far: the source
// rows used, an order of the columns, and names for the digits met. Each is extended by every row that may
// come next, and only the extensions that give the smallest row survive.
//
// Columns that have been empty so far are interchangeable, and so are empty stacks. Their order is left open
// until a digit shows up in them, which is why a puzzle keeps a handful of the 3,359,232 arrangements alive:
//
//     . . . | . . . | . 1 2     the first two stacks, and the columns within them, are still in any order

#include "unriddle/sudoku/canonical.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <numeric>
#include <vector>

#include "sudoku/techniques/bits.h"

namespace unriddle::sudoku {
namespace {

using techniques::bitAt;
using techniques::Mask;

struct Arrangement {
  /// The source column at each place. The open ones come first in their stack, as do the open stacks.
  std::array<std::uint8_t, kMaxSize> columns{};
  /// Each source digit's new name; 0 until it is met.
  std::array<Digit, kMaxSize + 1> names{};
  Digit namesGiven = 0;
  bool transposed = false;
  /// The first source row of the band in hand.
  std::uint8_t band = 0;
  Mask usedRows = 0;
  /// The source columns that are no longer open.
  Mask settled = 0;
};

class MinlexSearch {
 public:
  MinlexSearch(const Grid& puzzle, const Context& context)
      : best_(puzzle.shape),
        size_(puzzle.shape.size()),
        height_(puzzle.shape.boxRows),
        width_(puzzle.shape.boxColumns),
        pacer_(context) {
    for (int row = 0; row < size_; ++row) {
      for (int column = 0; column < size_; ++column) {
        const Digit digit = puzzle.cells[row * size_ + column];
        digits_[0][row][column] = digits_[1][column][row] = digit;
        filled_[0][row] |= Mask{digit != 0} << column;
        filled_[1][column] |= Mask{digit != 0} << row;
      }
    }
    for (int column = 0; column < size_; ++column)
      stackOf_[column] = (bitAt(width_) - 1) << (column - column % width_);
    survivors_.reserve(kUsualSurvivors);
  }

  std::optional<Grid> run() {
    chooseFirstRow();
    descend(1, 0);
    if (stopped_) return std::nullopt;
    return std::move(best_);
  }

 private:
  static constexpr std::size_t kUsualSurvivors = 128;
  /// A row with more survivors has them followed to the end at once, which bounds the memory.
  static constexpr std::size_t kMostSurvivors = 4096;

  /// An arrangement that is being extended by one source row.
  struct Extension {
    Arrangement arrangement;
    const Digit* digits;
    Mask filled;
    /// The row of the form, and where its survivors start.
    int row;
    std::size_t first;
  };

  Mask stackAt(const Arrangement& arrangement, int place) const {
    return stackOf_[arrangement.columns[place]];
  }

  /// The emptiest rows go first, so that the others fail at once.
  void chooseFirstRow() {
    std::array<std::pair<int, int>, 2 * std::size_t{kMaxSize}> lines;
    const int count = height_ == width_ ? 2 * size_ : size_;
    for (int line = 0; line < count; ++line) {
      const bool transposed = line >= size_;
      lines[line] = {techniques::sizeOf(filled_[transposed][transposed ? line - size_ : line]), line};
    }
    std::sort(lines.begin(), lines.begin() + count);
    Arrangement start;
    std::iota(start.columns.begin(), start.columns.end(), 0);
    for (int index = 0; index < count; ++index) {
      const int line = lines[index].second;
      start.transposed = line >= size_;
      const int source = start.transposed ? line - size_ : line;
      start.band = source - source % height_;
      if (!hasEarlierTwin(start, source)) extend(start, source, 0, 0);
    }
  }

  /// Extends the survivors from `from` on, which have `row` rows, to the last row.
  void descend(int row, std::size_t from) {
    for (; row < size_ && !stopped_; ++row) {
      const std::size_t to = survivors_.size();
      for (std::size_t index = from; index < to; ++index) {
        Arrangement arrangement = survivors_[index];
        if (row % height_ != 0) {
          extendWithinBand(arrangement, row, to);
          continue;
        }
        for (int band = 0; band < size_; band += height_) {
          arrangement.band = band;
          extendWithinBand(arrangement, row, to);
        }
      }
      from = to;
    }
  }

  void extendWithinBand(const Arrangement& arrangement, int row, std::size_t first) {
    for (int source = arrangement.band; source < arrangement.band + height_; ++source) {
      if ((arrangement.usedRows & bitAt(source)) == 0 && !hasEarlierTwin(arrangement, source))
        extend(arrangement, source, row, first);
    }
  }

  /// Of two empty rows of a band, or two empty bands, it is enough to try the first.
  bool hasEarlierTwin(const Arrangement& arrangement, int source) const {
    const auto& filled = filled_[arrangement.transposed];
    if (filled[source] != 0) return false;
    const auto isSpare = [&](int row) {
      return filled[row] == 0 && (arrangement.usedRows & bitAt(row)) == 0;
    };
    const auto isSpareBand = [&](int band) {
      for (int row = band; row < band + height_; ++row) {
        if (!isSpare(row)) return false;
      }
      return true;
    };
    for (int row = arrangement.band; row < source; ++row) {
      if (isSpare(row)) return true;
    }
    for (int band = 0; band < arrangement.band; band += height_) {
      if (isSpareBand(band)) return isSpareBand(arrangement.band);
    }
    return false;
  }

  void extend(const Arrangement& arrangement, int source, int row, std::size_t first) {
    Extension extension{arrangement, digits_[arrangement.transposed][source].data(),
                        filled_[arrangement.transposed][source], row, first};
    extension.arrangement.usedRows |= bitAt(source);
    chooseStack(extension, 0);
  }

  void chooseStack(Extension& extension, int place) {
    if (place == size_) return keep(extension);
    Arrangement& arrangement = extension.arrangement;
    const auto isOpen = [&](int start) { return (stackAt(arrangement, start) & arrangement.settled) == 0; };
    if (!isOpen(place)) return chooseColumn(extension, place, place + width_);

    const auto givensIn = [&](int start) {
      return techniques::sizeOf(stackAt(arrangement, start) & extension.filled);
    };
    int fewest = width_;
    int end = place;
    for (; end < size_ && isOpen(end); end += width_) fewest = std::min(fewest, givensIn(end));
    for (int start = place; start < end; start += width_) {
      if (givensIn(start) != fewest) continue;
      const auto exchange = [&] {
        for (int each = 0; each < width_; ++each)
          std::swap(arrangement.columns[place + each], arrangement.columns[start + each]);
      };
      exchange();
      chooseColumn(extension, place, place + width_);
      exchange();
      if (fewest == 0) return;
    }
  }

  void chooseColumn(Extension& extension, int place, int stackEnd) {
    if (place == stackEnd) return chooseStack(extension, place);
    Arrangement& arrangement = extension.arrangement;
    auto& columns = arrangement.columns;
    const auto isOpen = [&](int at) { return (arrangement.settled & bitAt(columns[at])) == 0; };
    const auto nameAt = [&](int at) -> Digit {
      const Digit digit = extension.digits[columns[at]];
      return digit == 0 || arrangement.names[digit] != 0 ? arrangement.names[digit]
                                                         : arrangement.namesGiven + 1;
    };
    Digit lowest = nameAt(place);
    int end = place + 1;
    if (isOpen(place)) {
      for (; end < stackEnd && isOpen(end); ++end) lowest = std::min(lowest, nameAt(end));
    }
    if (!admits(extension, place, lowest)) return;

    const bool isNew = lowest > arrangement.namesGiven;
    for (int at = place; at < end; ++at) {
      if (nameAt(at) != lowest) continue;
      const Digit digit = extension.digits[columns[at]];
      if (isNew) arrangement.names[digit] = ++arrangement.namesGiven;
      std::swap(columns[place], columns[at]);
      chooseColumn(extension, place + 1, stackEnd);
      std::swap(columns[place], columns[at]);
      if (isNew) {
        arrangement.names[digit] = 0;
        --arrangement.namesGiven;
      }
      if (lowest == 0 || stopped_) return;
    }
  }

  /// Whether the form may have `name` here. A smaller one than before ends the row's earlier survivors.
  bool admits(const Extension& extension, int place, Digit name) {
    const int cell = extension.row * size_ + place;
    assert(cell <= known_);
    if (cell < known_ && name >= best_.cells[cell]) return name == best_.cells[cell];
    best_.cells[cell] = name;
    known_ = cell + 1;
    survivors_.resize(extension.first);
    return true;
  }

  void keep(const Extension& extension) {
    stopped_ = pacer_.stopped();
    survivors_.push_back(extension.arrangement);
    survivors_.back().settled |= extension.filled;
    if (survivors_.size() - extension.first < kMostSurvivors) return;
    descend(extension.row + 1, extension.first);
    survivors_.resize(extension.first);
  }

  /// As it stands and transposed: each row's digits, and the columns in which it has one.
  std::array<std::array<std::array<Digit, kMaxSize>, kMaxSize>, 2> digits_{};
  std::array<std::array<Mask, kMaxSize>, 2> filled_{};
  /// For each column, the columns of its stack.
  std::array<Mask, kMaxSize> stackOf_{};
  /// The smallest form so far, of which the first `known_` cells are set.
  Grid best_;
  int known_ = 0;
  int size_;
  int height_;
  int width_;
  /// Those of each row follow those of the row before.
  std::vector<Arrangement> survivors_;
  Pacer pacer_;
  bool stopped_ = false;
};

}  // namespace

std::optional<Grid> canonical(const Grid& puzzle, const Context& context) {
  validate(puzzle);
  return MinlexSearch(puzzle, context).run();
}

}  // namespace unriddle::sudoku
