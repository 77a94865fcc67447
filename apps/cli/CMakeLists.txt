find_package(CLI11 REQUIRED)

# The command line is a library too, so that other programs can put their own table behind it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(unriddle_command_line STATIC ${sources})
target_include_directories(unriddle_command_line PUBLIC .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(unriddle_command_line PUBLIC unriddle_host unriddle::core PRIVATE CLI11::CLI11)
# It runs for microseconds, and CLI11 is slow to optimise.
unriddle_optimise(unriddle_command_line -O0)

add_library(unriddle_cli INTERFACE)
target_link_libraries(unriddle_cli INTERFACE unriddle_command_line unriddle_host unriddle::api)

add_library(unriddle_main OBJECT main.cpp)
target_link_libraries(unriddle_main PRIVATE unriddle_command_line)

if(UNRIDDLE_PRINT AND UNRIDDLE_ARCHIVES AND unriddle_harfbuzz_VERSION VERSION_GREATER_EQUAL 6)
  add_library(unriddle_late_harfbuzz OBJECT EXCLUDE_FROM_ALL late/harfbuzz.cpp)
  target_include_directories(unriddle_late_harfbuzz SYSTEM PRIVATE ${unriddle_harfbuzz_INCLUDE_DIRS})
  target_link_libraries(unriddle_late_harfbuzz PRIVATE unriddle::core ${CMAKE_DL_LIBS})
endif()

add_executable(unriddle $<TARGET_OBJECTS:unriddle_main>)
unriddle_start_quickly(unriddle media ${UNRIDDLE_PUZZLES})
target_link_libraries(unriddle PRIVATE unriddle_cli)

include(one_puzzle.cmake)
