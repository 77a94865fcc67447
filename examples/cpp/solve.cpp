// Solves the Sudoku on standard input, and says whether the solution is the only one.
#include <unriddle/core/encoding.h>
#include <unriddle/core/error.h>
#include <unriddle/sudoku/read.h>
#include <unriddle/sudoku/solve.h>

#include <iostream>
#include <iterator>

int main() {
  using namespace unriddle;
  try {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    const sudoku::Grid puzzle = sudoku::readBoard(decodeText(text)).givens;
    const sudoku::Outcome outcome = sudoku::solve(puzzle, {}, Context().withTimeout(10));
    std::cout << (outcome.solution ? toLine(*outcome.solution) : outcome.reason) << ' '
              << nameOf(outcome.verdict) << '\n';
  } catch (const InputError& error) {
    std::cerr << "line " << error.line() << ": " << error.what() << '\n';
    return 2;
  }
}
