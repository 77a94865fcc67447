#pragma once

#include "unriddle/api/operation.h"

namespace unriddle::cli {

/// `unriddle serve` is no row of the table, but its options are read, explained and completed as a row's are.
api::Operation serveCommand();

}  // namespace unriddle::cli
