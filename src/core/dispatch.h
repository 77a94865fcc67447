// Declares and picks among the copies of a vector kernel (see kernel.h). Inside the puzzle's namespace:
//
//     UNRIDDLE_DECLARE_KERNEL(std::uint64_t countInterior(const Border& border))
//     ... UNRIDDLE_KERNEL_FOR(bestInstructionSet(), countInterior)(border) ...
#pragma once

#include "unriddle/core/instruction_set.h"

#define UNRIDDLE_DECLARE_KERNEL(...) \
  namespace baseline {               \
  __VA_ARGS__;                       \
  }                                  \
  namespace avx2 {                   \
  __VA_ARGS__;                       \
  }                                  \
  namespace avx512 {                 \
  __VA_ARGS__;                       \
  }

#ifdef __x86_64__
#define UNRIDDLE_KERNEL_FOR(set, function) \
  (std::array{&baseline::function, &avx2::function, &avx512::function}[static_cast<std::size_t>(set)])
#else
#define UNRIDDLE_KERNEL_FOR(set, function) (static_cast<void>(set), &baseline::function)
#endif
