#include "api/hexapawn/operations.h"

#include "api/table/operation_lists.h"

namespace unriddle::api {

std::vector<Operation> hexapawnOperations() {
  using namespace hexapawn_ops;
  return {playOperation(),  moveOperation(), boxesOperation(), trainOperation(),
          solveOperation(), drawOperation(), kitOperation()};
}

}  // namespace unriddle::api
