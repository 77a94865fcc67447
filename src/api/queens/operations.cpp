#include "api/queens/operations.h"

#include "api/table/operation_lists.h"

namespace unriddle::api {

std::vector<Operation> queensOperations() {
  return {queensListOperation(),  queensTraceOperation(), queensSolveOperation(), queensCheckOperation(),
          queensCountOperation(), queensMergeOperation(), queensDrawOperation()};
}

}  // namespace unriddle::api
