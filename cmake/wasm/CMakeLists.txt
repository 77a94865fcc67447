# For WebAssembly, this stands in for cmake/libraries.cmake: the same targets, compiled from the source packages that
# scripts/wasm has unpacked. Their own build systems would spend minutes on questions with known answers.
set(UNRIDDLE_WASM_SOURCES ${PROJECT_SOURCE_DIR}/build/fetched/wasm CACHE PATH "A folder with each library's source")
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
add_compile_options(-w)

# library(TARGET FOLDER FILES glob... [EXCEPT regex] [INCLUDE folder...] [DEFINE macro...] [USES target...])
#
# The globs and folders are relative to its source.
function(library target folder)
  cmake_parse_arguments(PARSE_ARGV 2 library "" EXCEPT "FILES;INCLUDE;DEFINE;USES")
  list(TRANSFORM library_FILES PREPEND ${UNRIDDLE_WASM_SOURCES}/${folder}/)
  list(TRANSFORM library_INCLUDE PREPEND ${UNRIDDLE_WASM_SOURCES}/${folder}/)
  file(GLOB sources ${library_FILES})
  if(library_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/(${library_EXCEPT})[^/]*$")
  endif()
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${target} SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/${target} ${library_INCLUDE})
  target_compile_definitions(${target} PRIVATE ${library_DEFINE})
  target_link_libraries(${target} PUBLIC ${library_USES})
endfunction()

# header(TARGET NAME LINE...): one that the library's own configuration would write.
function(header target name)
  list(JOIN ARGN "\n" lines)
  file(CONFIGURE OUTPUT ${target}/${name} CONTENT "${lines}\n")
endfunction()

# The first two are in the C library, and the third is only headers.
foreach(target Threads::Threads Iconv::Iconv nlohmann_json::nlohmann_json)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
endforeach()

library(unriddle_utf8proc utf8proc FILES utf8proc.c INCLUDE .)

library(unriddle_pugixml pugixml FILES src/pugixml.cpp INCLUDE src DEFINE PUGIXML_NO_STL)
add_library(pugixml::pugixml ALIAS unriddle_pugixml)

library(unriddle_cadical cadical FILES src/*.cpp EXCEPT "cadical|mobical|ccadical|ipasir" DEFINE NBUILD QUIET NUNLOCKED)
set_target_properties(unriddle_cadical PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# These two repeat a file-local name of another.
set_source_files_properties(${UNRIDDLE_WASM_SOURCES}/cadical/src/compact.cpp
                            ${UNRIDDLE_WASM_SOURCES}/cadical/src/lookahead.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Its folder has an inttypes.hpp, a queue.hpp and so on, which are not for us to see.
header(unriddle_cadical cadical.hpp "#include \"${UNRIDDLE_WASM_SOURCES}/cadical/src/cadical.hpp\"")

include(print.cmake)
