#include "api/ladder/operations.h"

#include "api/table/operation_lists.h"

namespace unriddle::api {

std::vector<Operation> ladderOperations() {
  using namespace ladder_ops;
  return {solveOperation(), generateOperation(), checkOperation(), hintOperation(),   playOperation(),
          statsOperation(), convertOperation(),  drawOperation(),  noticesOperation()};
}

}  // namespace unriddle::api
