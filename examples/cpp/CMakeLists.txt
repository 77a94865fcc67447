cmake_minimum_required(VERSION 3.25)
project(solve LANGUAGES CXX)

# With -DUNRIDDLE_URL=..., unriddle is fetched and built with this project. Otherwise it must be installed.
if(UNRIDDLE_URL)
  include(FetchContent)
  FetchContent_Declare(unriddle GIT_REPOSITORY ${UNRIDDLE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(unriddle)
else()
  find_package(unriddle 1.0 REQUIRED)
endif()

add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE unriddle::sudoku)
