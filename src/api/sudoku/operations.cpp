#include "api/sudoku/operations.h"

#include "api/table/operation_lists.h"

namespace unriddle::api {

std::vector<Operation> sudokuOperations() {
  using namespace sudoku_ops;
  return {solveOperation(),    countOperation(),    listOperation(),     candidatesOperation(),
          convertOperation(),  traceOperation(),    compareOperation(),  gradeOperation(),
          explainOperation(),  hintOperation(),     checkOperation(),    drawOperation(),
          generateOperation(), minimizeOperation(), canonicalOperation()};
}

}  // namespace unriddle::api
