# The rounds of the 9x9 kernels are long chains of dependent operations. g++ interleaves them for x86 only if asked.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  get_target_property(wide_kernels ${target} SOURCES)
  list(FILTER wide_kernels INCLUDE REGEX "/kernels/AVX[0-9]+/sudoku/nine/")
  set_property(SOURCE ${wide_kernels} APPEND PROPERTY COMPILE_OPTIONS -fschedule-insns -fsched-pressure)
endif()
