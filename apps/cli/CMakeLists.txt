find_package(CLI11 REQUIRED)

# The command line is a library too, so that other programs can put their own table behind it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(unriddle_cli STATIC ${sources})
target_include_directories(unriddle_cli PUBLIC .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(unriddle_cli PUBLIC unriddle::api unriddle_host PRIVATE CLI11::CLI11)
# It runs for microseconds, and CLI11 is slow to optimise.
target_compile_options(unriddle_cli PRIVATE -O0)

add_executable(unriddle main.cpp)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  unriddle_start_quickly(unriddle)
endif()
target_link_libraries(unriddle PRIVATE unriddle_cli)
