#include "unriddle/api/table.h"

#include "api/table/operation_lists.h"

namespace unriddle::api {
namespace {

template <auto... kLists>
std::vector<Operation> joined() {
  std::vector<Operation> all;
  for (const auto list : {kLists...}) {
    for (Operation& operation : list()) all.push_back(std::move(operation));
  }
  return all;
}

}  // namespace

std::vector<Subject> subjects() {
  return {
      {"sudoku", "Sudoku, from 4x4 to 25x25",
       joined<sudokuSolvingOperations, sudokuPlayingOperations, sudokuMakingOperations>},
      {"nonogram", "Nonograms, in black and white or in colour", joined<nonogramOperations>},
      {"queens", "N queens, none attacking another", joined<queensOperations>},
      {"ladder", "Word and digit ladders", joined<ladderOperations>},
      {"hexapawn", "Hexapawn and the matchbox robot that learns it", joined<hexapawnOperations>},
      {"munch", "Nanomunchers, which eat graphs", joined<munchOperations>},
      {"arith", "Numbers written with copies of one digit", joined<arithOperations>},
      {"book", "Print-ready puzzle books", bookOperations},
  };
}

std::string_view version() { return UNRIDDLE_VERSION; }

}  // namespace unriddle::api
