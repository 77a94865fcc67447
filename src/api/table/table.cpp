#include "unriddle/api/table.h"

#include "api/table/operation_lists.h"

namespace unriddle::api {

std::vector<Subject> subjects() {
  return {
      {"sudoku", "Sudoku, from 4x4 to 25x25", sudokuOperations},
      {"nonogram", "Nonograms, in black and white or in colour", nonogramOperations},
      {"queens", "N queens, none attacking another", queensOperations},
      {"ladder", "Word and digit ladders", ladderOperations},
      {"hexapawn", "Hexapawn and the matchbox robot that learns it", hexapawnOperations},
      {"munch", "Nanomunchers, which eat graphs", munchOperations},
      {"arith", "Numbers written with copies of one digit", arithOperations},
      {"book", "Print-ready puzzle books", bookOperations},
  };
}

std::string_view version() { return UNRIDDLE_VERSION; }

}  // namespace unriddle::api
