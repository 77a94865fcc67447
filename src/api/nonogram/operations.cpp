#include "api/nonogram/operations.h"

#include "api/table/operation_lists.h"

namespace unriddle::api {

std::vector<Operation> nonogramOperations() {
  using namespace nonogram_ops;
  return {solveOperation(),    countOperation(), convertOperation(), gradeOperation(),
          explainOperation(),  hintOperation(),  checkOperation(),   makeOperation(),
          generateOperation(), drawOperation(),  noticesOperation()};
}

}  // namespace unriddle::api
