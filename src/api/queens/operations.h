// The queens' rows of the table, each defined beside its function.
#pragma once

#include "unriddle/api/operation.h"

namespace unriddle::api {

Operation queensListOperation();
Operation queensTraceOperation();
Operation queensSolveOperation();
Operation queensCheckOperation();
Operation queensCountOperation();
Operation queensMergeOperation();
Operation queensDrawOperation();

}  // namespace unriddle::api
