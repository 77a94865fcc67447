// In sudoku.wasm the other puzzles have no operations, so the linker leaves their code out.
#include "api/table/operation_lists.h"

namespace unriddle::api {

std::vector<Operation> nonogramOperations() { return {}; }
std::vector<Operation> queensOperations() { return {}; }
std::vector<Operation> ladderOperations() { return {}; }
std::vector<Operation> hexapawnOperations() { return {}; }
std::vector<Operation> munchOperations() { return {}; }
std::vector<Operation> arithOperations() { return {}; }

}  // namespace unriddle::api
