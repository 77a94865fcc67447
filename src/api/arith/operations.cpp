#include "api/arith/operations.h"

#include "api/table/operation_lists.h"

namespace unriddle::api {

std::vector<Operation> arithOperations() {
  using namespace arith_ops;
  return {solveOperation(), bestOperation(), checkOperation(), drawOperation()};
}

}  // namespace unriddle::api
