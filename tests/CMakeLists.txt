find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the library, and compile several times faster unoptimised.
add_compile_options(-O0)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC unriddle::core GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json)
cmake_path(RELATIVE_PATH PROJECT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_BINARY_DIR} OUTPUT_VARIABLE root)
target_compile_definitions(test_support PRIVATE UNRIDDLE_ROOT_FROM_BUILD="${root}")

# A program for each folder: tests/sudoku/ becomes test_sudoku, linked to that layer or else to the table.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM folders support)
foreach(name IN LISTS folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  add_executable(test_${name} ${sources})
  unriddle_group_by_folder(test_${name} ${sources})
  if(TARGET unriddle::${name})
    target_link_libraries(test_${name} PRIVATE test_support unriddle::${name})
  else()
    target_link_libraries(test_${name} PRIVATE test_support unriddle::api)
  endif()
  gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
endforeach()

# Each test_*.py is one test, of the programs from outside. Only those of hardening/ are worth running
# again under the sanitizers, where there is no Python package.
find_package(Python 3.11 REQUIRED)
if(UNRIDDLE_PYTHON)
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.py)
else()
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} hardening/test_*.py)
endif()
set(environment UNRIDDLE_BUILD=${PROJECT_BINARY_DIR} PYTHONPATH=${PROJECT_BINARY_DIR}/python
                CMAKE_ARGS=-DCMAKE_COMPILE_WARNING_AS_ERROR=${CMAKE_COMPILE_WARNING_AS_ERROR})
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "(.*)/test_(.*)\\.py" "\\1.\\2" name ${script})
  add_test(NAME ${name} COMMAND Python::Interpreter -B -m pytest --quiet tests/${script}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  # These are the longest, so they start first.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 3000 COST 100)
endforeach()
