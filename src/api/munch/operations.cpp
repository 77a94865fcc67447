#include "api/munch/operations.h"

#include "api/table/operation_lists.h"

namespace unriddle::api {

std::vector<Operation> munchOperations() {
  using namespace munch_ops;
  return {runOperation(),    solveOperation(), gridsOperation(),   shapesOperation(), huntOperation(),
          fewestOperation(), checkOperation(), convertOperation(), drawOperation()};
}

}  // namespace unriddle::api
