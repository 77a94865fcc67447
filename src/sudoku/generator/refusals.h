// Requests that no puzzle can meet. Each of these throws InputError with the reason and a way out.

#pragma once

#include "sudoku/generator/request.h"

namespace unriddle::sudoku {

/// The generator's number, the size and the mixture of variants. It needs only the request's variants.
void refuseImpossibleGrid(const Request& request);
/// The band, the technique and the ratings.
void refuseImpossibleGrade(const Request& request);
/// The number of givens and their pattern.
void refuseImpossibleGivens(const Request& request);

/// For a variant, whose techniques follow from the rules of a finished puzzle.
void refuseUnusedTechnique(const Request& request, const techniques::Layout& layout);

}  // namespace unriddle::sudoku
