# unriddle_layer(NAME [USES layer...] [OFFERS layer...] [LIBRARIES target...] [SOURCES file...])
#
# Makes the library unriddle::NAME from src/NAME/. It OFFERS the layers that it does not use itself, but that
# linking it has always brought. A file named *_kernel.cpp is compiled once for each instruction set (see
# src/core/kernel.h). A layer that needs more rules keeps them in src/NAME/layer.cmake.
function(unriddle_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;OFFERS;LIBRARIES;SOURCES")
  set(target unriddle_${name})
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  set(sources ${layer_SOURCES})
  if(NOT sources)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  endif()
  list(TRANSFORM layer_USES PREPEND unriddle::)
  list(TRANSFORM layer_OFFERS PREPEND unriddle::)

  add_library(${target} STATIC ${sources})
  add_library(unriddle::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                        EXCLUDE_FROM_ALL $<NOT:$<BOOL:${PROJECT_IS_TOP_LEVEL}>>)
  set_property(GLOBAL APPEND PROPERTY UNRIDDLE_LAYERS ${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PUBLIC ${layer_USES} INTERFACE ${layer_OFFERS}
                        PRIVATE ${layer_LIBRARIES} $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  unriddle_group_by_folder(${target} ${sources})

  list(FILTER sources INCLUDE REGEX "_kernel\\.cpp$")
  foreach(kernel IN LISTS sources)
    unriddle_add_kernel(${target} ${kernel})
  endforeach()
  include(${folder}/layer.cmake OPTIONAL)
endfunction()

# unriddle_optimise(TARGET LEVEL): for code that takes no time to run beside the solvers, and long to optimise.
# Only a release build gives it even that much.
function(unriddle_optimise target level)
  target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Release,RelWithDebInfo,>,${level},-O0>)
endfunction()

# The files that solving a Sudoku does not need, since that is what a newcomer waits for. They are kept apart from the
# rest of their folder, so that only/sudoku-solve can leave them out. If it fails to link, a file is missing here.
string(JOIN "|" UNRIDDLE_BEYOND_SOLVING
       "sudoku/(techniques|generator|playing|setting)/"
       "sudoku/(operations|drawing/draw|drawing/step)[.]cpp"
       "(api|[.]dir(/[.])?)/(print/|io/request[.]|io/stored|table/open_api|table/service)")

# A unity build joins the files of each folder, which parses the standard headers once instead of each time.
# Another build may precompile them, but then misses a forgotten include of one.
function(unriddle_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
  list(LENGTH ARGN files)
  if(UNRIDDLE_PRECOMPILE AND files GREATER 4)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <atomic> <cmath> <functional> <map> <memory>
                              <optional> <span> <stdexcept> <string> <variant> <vector>)
  endif()
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    if(source MATCHES "${UNRIDDLE_BEYOND_SOLVING}")
      string(APPEND group _beyond_solving)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# The file itself is the baseline copy; the others include it.
function(unriddle_add_kernel target kernel)
  set(copies)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    cmake_path(RELATIVE_PATH kernel BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/src OUTPUT_VARIABLE path)
    foreach(set AVX2 AVX512)
      set(copy ${PROJECT_BINARY_DIR}/kernels/${set}/${path})
      file(CONFIGURE OUTPUT ${copy} CONTENT "#define UNRIDDLE_KERNEL_${set}\n#include <${path}>  // NOLINT\n")
      list(APPEND copies ${copy})
    endforeach()
  endif()
  target_sources(${target} PRIVATE ${copies})
  set_source_files_properties(${kernel} ${copies} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(UNRIDDLE_FUZZ)
    # A kernel reads no text, and would take minutes to compile with more than the address sanitizer.
    set_source_files_properties(${kernel} ${copies} PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link,undefined)
  endif()
endfunction()
