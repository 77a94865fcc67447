cmake_minimum_required(VERSION 3.25)
project(solve LANGUAGES C)

find_package(unriddle 1.0 REQUIRED COMPONENTS c)
add_executable(solve solve.c)
target_link_libraries(solve PRIVATE unriddle::c)
