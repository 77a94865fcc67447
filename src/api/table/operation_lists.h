// The rows of the table. Each list is defined in its puzzle's folder.
#pragma once

#include <vector>

#include "unriddle/api/operation.h"

namespace unriddle::api {

std::vector<Operation> sudokuOperations();
std::vector<Operation> nonogramOperations();
std::vector<Operation> queensOperations();
std::vector<Operation> ladderOperations();
std::vector<Operation> hexapawnOperations();
std::vector<Operation> munchOperations();
std::vector<Operation> arithOperations();
std::vector<Operation> bookOperations();

}  // namespace unriddle::api
