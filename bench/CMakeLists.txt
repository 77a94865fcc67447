# bench/sudoku_solve.cpp becomes bench_sudoku_solve, linked to the layer that starts its name.
file(GLOB timers CONFIGURE_DEPENDS *.cpp)
foreach(timer IN LISTS timers)
  cmake_path(GET timer STEM name)
  string(REGEX MATCH "^[a-z]+" layer ${name})
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${timer})
  target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(bench_${name} PRIVATE unriddle::${layer} ${CMAKE_DL_LIBS})
endforeach()
