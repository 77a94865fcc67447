# only/PUZZLE is the command for one puzzle, which scripts/run builds in a fraction of the time. only/PUZZLE-print also
# makes PDF and PNG. They are linked from the very objects of the whole command.

# Each list of operations gets an empty definition, which gives way to the real one where that is linked.
set(header ${PROJECT_SOURCE_DIR}/src/api/table/operation_lists.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "std::vector<Operation> [A-Za-z]+\\(\\)" lists "${declarations}")
list(TRANSFORM lists REPLACE "(.+)" "[[gnu::weak]] \\1 { return {}@end@ }\n")
string(JOIN "" definitions ${lists})
set(end ";")
file(CONFIGURE OUTPUT absent_operations.cpp @ONLY CONTENT
     "#include \"api/table/operation_lists.h\"\nnamespace unriddle::api {\n${definitions}}\n")
add_library(unriddle_absent_operations OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/absent_operations.cpp)
set_target_properties(unriddle_absent_operations PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(unriddle_absent_operations PRIVATE unriddle_command_line)
unriddle_optimise(unriddle_absent_operations -O0)

function(unriddle_one_puzzle name puzzle printer)
  set(objects main absent_operations api_shared api_${puzzle} api_${printer} api_without_book)
  list(TRANSFORM objects REPLACE "(.+)" "$<TARGET_OBJECTS:unriddle_\\1>")
  add_executable(only-${name} EXCLUDE_FROM_ALL ${objects})
  set_target_properties(only-${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/only)
  if(printer STREQUAL "cairo")
    unriddle_start_quickly(only-${name} media ${puzzle})
    # By its file, since the target would bring every puzzle with it.
    target_link_libraries(only-${name} PRIVATE $<TARGET_FILE:unriddle_media> ${UNRIDDLE_MEDIA_LIBRARIES})
  else()
    unriddle_start_quickly(only-${name} ${puzzle})
  endif()
  target_link_libraries(only-${name} PRIVATE unriddle_command_line unriddle::${puzzle}
                        $<$<STREQUAL:${puzzle},nonogram>:unriddle::gallery>)
  add_dependencies(one_puzzle_programs only-${name})
endfunction()

add_custom_target(one_puzzle_programs)
foreach(puzzle IN LISTS UNRIDDLE_PUZZLES)
  unriddle_one_puzzle(${puzzle} ${puzzle} without_cairo)
  if(UNRIDDLE_PRINT)
    unriddle_one_puzzle(${puzzle}-print ${puzzle} cairo)
  endif()
endforeach()

# only/sudoku-solve has just the verbs that need no technique and no generator, in half the time. It names its objects
# as files, since to name their targets would build the others too.
set(objects)
foreach(target api_shared api_sudoku sudoku)
  list(APPEND objects "$<FILTER:$<TARGET_OBJECTS:unriddle_${target}>,EXCLUDE,_beyond_solving_|${UNRIDDLE_BEYOND_SOLVING}>")
endforeach()
if(CMAKE_GENERATOR STREQUAL "Ninja")
  add_executable(only-sudoku-solve EXCLUDE_FROM_ALL only/sudoku_solve.cpp $<TARGET_OBJECTS:unriddle_main>
                 $<TARGET_OBJECTS:unriddle_absent_operations>)
  set_target_properties(only-sudoku-solve PROPERTIES OUTPUT_NAME sudoku-solve LINK_DEPENDS "${objects}"
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/only)
  target_link_options(only-sudoku-solve PRIVATE ${objects})
  unriddle_optimise(only-sudoku-solve -O0)
  unriddle_start_quickly(only-sudoku-solve)
  target_link_libraries(only-sudoku-solve PRIVATE unriddle_command_line unriddle::scene pugixml::pugixml)
  add_dependencies(one_puzzle_programs only-sudoku-solve)
endif()
