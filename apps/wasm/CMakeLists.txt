# Three WebAssembly modules from the same objects, each of which holds the one before: sudoku.wasm; puzzles.wasm, with
# every puzzle; and print.wasm, with cairo and the book. They have no JavaScript of Emscripten's:
# web/package/src/machine.ts loads them.

# The table and the book take no time to run beside the solvers.
foreach(part shared cairo book ${UNRIDDLE_PUZZLES})
  target_compile_options(unriddle_api_${part} PRIVATE -Oz)
endforeach()
target_compile_options(unriddle_book PRIVATE -Oz)
target_compile_options(unriddle_core PRIVATE -O3)
file(GLOB_RECURSE kernels ${PROJECT_SOURCE_DIR}/src/*_kernel.cpp)
set_source_files_properties(${kernels} DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES COMPILE_OPTIONS -O3)

add_library(wasm_front OBJECT exports.cpp on_demand.cpp)
target_include_directories(wasm_front PUBLIC ${PROJECT_SOURCE_DIR}/apps ${PROJECT_SOURCE_DIR}/include
                           ${PROJECT_SOURCE_DIR}/src)

function(unriddle_wasm_module name)
  # The linker keeps its first copy of an inline function, and the JSON parser's should be core's fast one.
  add_executable(${name} ${ARGN})
  target_link_options(${name} PRIVATE $<TARGET_OBJECTS:unriddle_core>)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_link_libraries(${name} PRIVATE wasm_front)
  # At a higher level Emscripten would run Binaryen, and conda-forge pairs it with one that is too old for that.
  target_link_options(${name} PRIVATE -O1 -Wl,--compress-relocations,--strip-debug)
  # With the stack first, its overflow is a trap, and overwrites nothing.
  target_link_options(${name} PRIVATE --no-entry -sSTACK_SIZE=8MB -Wl,--stack-first -sINITIAL_HEAP=8MB
                      -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sAUTO_NATIVE_LIBRARIES=0 -sEXPORTED_FUNCTIONS=_malloc,_free)
endfunction()

set(stand_ins ${PROJECT_SOURCE_DIR}/src/api/print/without_cairo)
add_library(wasm_without_print OBJECT without_print.cpp ${stand_ins}/cairo.cpp ${stand_ins}/book.cpp)
target_link_libraries(wasm_without_print PRIVATE wasm_front)

unriddle_wasm_module(sudoku only_sudoku.cpp)
target_link_libraries(sudoku PRIVATE wasm_without_print unriddle_api_shared unriddle_api_sudoku unriddle::sudoku)

unriddle_wasm_module(puzzles $<TARGET_OBJECTS:wasm_without_print>)
target_link_libraries(puzzles PRIVATE unriddle_api_shared unriddle::gallery)
foreach(puzzle IN LISTS UNRIDDLE_PUZZLES)
  target_link_libraries(puzzles PRIVATE unriddle_api_${puzzle} unriddle::${puzzle})
endforeach()

unriddle_wasm_module(print describe.cpp)
target_link_libraries(print PRIVATE unriddle::api)
