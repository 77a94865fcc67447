#pragma once

#include "sudoku/variant/tables.h"

namespace unriddle::sudoku::variant {

/// Makes peers of any two cells that no template joins. Does nothing above 9x9, or if there are too many.
void addPeersByTemplates(Tables& tables);

}  // namespace unriddle::sudoku::variant
