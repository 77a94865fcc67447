// The rows of only/sudoku-solve, in place of Sudoku's whole list.
#include "api/sudoku/operations.h"
#include "api/table/operation_lists.h"

namespace unriddle::api {

std::vector<Operation> sudokuOperations() {
  return {sudoku_ops::solveOperation(), sudoku_ops::countOperation(), sudoku_ops::convertOperation()};
}

}  // namespace unriddle::api
