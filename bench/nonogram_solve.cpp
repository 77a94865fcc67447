// Times nonograms in memory, on one thread, and prints a line for each: its verdict and its CPU seconds. The
// solver is ours, or as a peer CaDiCaL with its default options on a plain encoding of the clues alone.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "sat/solver.h"
#include "unriddle/nonogram/formats.h"
#include "unriddle/nonogram/solve.h"

namespace unriddle::nonogram {
namespace {

/// The usual order encoding: a variable for each cell and colour, for "this block starts at or before that
/// place", and for "this block covers that cell".
class PlainEncoding {
 public:
  explicit PlainEncoding(const Puzzle& puzzle)
      : colours_(puzzle.colours()), cells_(puzzle.width() * puzzle.height()) {
    solver_.newVariables(cells_ * colours_);
    true_ = solver_.newVariable();
    solver_.addClause({true_});
    for (int cell = 0; cell < cells_; ++cell) {
      for (int colour = 2; colour <= colours_; ++colour) {
        for (int other = 1; other < colour; ++other)
          solver_.addClause({-has(cell, colour), -has(cell, other)});
      }
    }
    const int width = puzzle.width();
    for (int row = 0; row < puzzle.height(); ++row) addLine(puzzle.rows[row], width, row * width, 1);
    for (int column = 0; column < width; ++column)
      addLine(puzzle.columns[column], puzzle.height(), column, width);
  }

  Verdict decide(const Context& context) {
    const sat::Result first = solver_.solve(context);
    if (first != sat::Result::Satisfiable)
      return first == sat::Result::Unknown ? Verdict::Timeout : Verdict::None;
    std::vector<sat::Literal> differences;
    for (int each = 1; each <= cells_ * colours_; ++each)
      differences.push_back(solver_.holds(each) ? -each : each);
    solver_.addClause(differences);
    const sat::Result second = solver_.solve(context);
    if (second == sat::Result::Unknown) return Verdict::Timeout;
    return second == sat::Result::Satisfiable ? Verdict::Multiple : Verdict::Unique;
  }

 private:
  [[nodiscard]] sat::Literal has(int cell, int colour) const { return cell * colours_ + colour; }

  void addLine(const Clue& clue, int length, int firstCell, int stride) {
    const int slack = length - static_cast<int>(spaceNeeded(clue));
    std::vector<std::vector<sat::Literal>> covers(length * (colours_ + 1));
    int earliest = 0;
    for (std::size_t block = 0, previous = 0; block < clue.size(); ++block) {
      const auto [size, colour] = clue[block];
      if (block > 0 && clue[block - 1].colour == colour) ++earliest;
      const sat::Literal first = solver_.newVariables(slack);
      const auto movedAtMost = [&](int shift) {
        return shift < 0 ? -true_ : shift >= slack ? true_ : first + shift;
      };
      for (int shift = 0; shift < slack; ++shift) {
        solver_.addClause({-movedAtMost(shift), movedAtMost(shift + 1)});
        if (block > 0) solver_.addClause({-movedAtMost(shift), static_cast<int>(previous) + shift});
      }
      for (int shift = 0; shift < slack + size; ++shift) {
        const sat::Literal cover = solver_.newVariable();
        solver_.addClause({-cover, movedAtMost(shift)});
        solver_.addClause({-cover, -movedAtMost(shift - size)});
        solver_.addClause({cover, -movedAtMost(shift), movedAtMost(shift - size)});
        solver_.addClause({-cover, has(firstCell + (earliest + shift) * stride, colour)});
        covers[colour * length + earliest + shift].push_back(cover);
      }
      previous = first;
      earliest += size;
    }
    for (int slot = length; slot < std::ssize(covers); ++slot) {
      covers[slot].push_back(-has(firstCell + slot % length * stride, slot / length));
      solver_.addClause(covers[slot]);
    }
  }

  sat::Solver solver_;
  int colours_;
  int cells_;
  sat::Literal true_;
};

/// Ways 0 to 7 are the eight turns and mirror images.
void turn(Puzzle& puzzle, int way) {
  if (way >= 4) std::swap(puzzle.rows, puzzle.columns);
  for (int quarter = 0; quarter < way % 4; ++quarter) {
    std::swap(puzzle.rows, puzzle.columns);
    std::ranges::reverse(puzzle.columns);
    for (Clue& clue : puzzle.rows) std::ranges::reverse(clue);
  }
}

double cpuSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void timeFile(const char* path, bool isOurs, int way, double timeout) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  for (Puzzle& puzzle : readPuzzles(text.str())) {
    turn(puzzle, way);
    const Context context = Context().withTimeout(timeout);
    const double began = cpuSeconds();
    const Verdict verdict =
        isOurs ? solve(puzzle, {}, context).verdict : PlainEncoding(puzzle).decide(context);
    const double seconds = cpuSeconds() - began;
    std::printf("%s %.6f\n", std::string(nameOf(verdict)).c_str(), seconds);
  }
}

}  // namespace
}  // namespace unriddle::nonogram

int main(int count, char** arguments) {
  if (count < 5) {
    std::fputs("usage: bench_nonogram_solve unriddle|cadical TURN TIMEOUT FILE...\n", stderr);
    return 2;
  }
  for (int file = 4; file < count; ++file) {
    unriddle::nonogram::timeFile(arguments[file], std::string(arguments[1]) == "unriddle",
                                 std::stoi(arguments[2]), std::stod(arguments[3]));
  }
}
