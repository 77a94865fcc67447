// Empty lists for the puzzles whose operations are not written yet; a puzzle's own list replaces its one.
#include "api/operation_lists.h"

namespace unriddle::api {

[[gnu::weak]] std::vector<Operation> sudokuSolvingOperations() { return {}; }
[[gnu::weak]] std::vector<Operation> sudokuPlayingOperations() { return {}; }
[[gnu::weak]] std::vector<Operation> nonogramOperations() { return {}; }
[[gnu::weak]] std::vector<Operation> queensOperations() { return {}; }
[[gnu::weak]] std::vector<Operation> ladderOperations() { return {}; }
[[gnu::weak]] std::vector<Operation> hexapawnOperations() { return {}; }
[[gnu::weak]] std::vector<Operation> munchOperations() { return {}; }
[[gnu::weak]] std::vector<Operation> arithOperations() { return {}; }

}  // namespace unriddle::api
