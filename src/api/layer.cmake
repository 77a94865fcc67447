target_compile_definitions(${target} PRIVATE UNRIDDLE_VERSION="${PROJECT_VERSION}")
if(NOT CMAKE_UNITY_BUILD)
  # For quick rebuilds, only the files that millions of puzzles pass through are optimised.
  file(GLOB_RECURSE unhurried ${folder}/*.cpp)
  list(FILTER unhurried EXCLUDE REGEX "/(sink|json_writer|sudoku/(solv|puzzles|shares)[a-z_]*|ladder/solve|ladder/pairs)\\.cpp$")
  set_source_files_properties(${unhurried} PROPERTIES COMPILE_OPTIONS -O0)
endif()

# print/without_cairo/ stands in for print/cairo/ and print/book/.
get_target_property(sources ${target} SOURCES)
list(FILTER sources EXCLUDE REGEX "/print/without_cairo/")
set_target_properties(${target} PROPERTIES SOURCES "${sources}")
