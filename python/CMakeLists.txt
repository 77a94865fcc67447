# Lays out the package in python/unriddle/ of the build folder, from where it can be imported or packed.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_path(UNRIDDLE_PYBIND11_INCLUDE pybind11/pybind11.h REQUIRED)

set(package ${CMAKE_CURRENT_BINARY_DIR}/unriddle)
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
Python_add_library(unriddle_native MODULE WITH_SOABI ${sources})
set_target_properties(unriddle_native PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package})
target_include_directories(unriddle_native PRIVATE . SYSTEM PRIVATE ${UNRIDDLE_PYBIND11_INCLUDE})
target_link_libraries(unriddle_native PRIVATE unriddle_cli)
target_compile_options(unriddle_native PRIVATE -O2)
target_link_options(unriddle_native PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

file(GLOB files CONFIGURE_DEPENDS unriddle/*.py unriddle/*.pyi unriddle/py.typed)
add_custom_command(
  OUTPUT ${package}/__init__.pyi
  COMMAND ${CMAKE_COMMAND} -E copy ${files} ${package}
  COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR}
          ${Python_EXECUTABLE} -BP ${CMAKE_CURRENT_SOURCE_DIR}/write_stubs.py ${package}
  DEPENDS unriddle_native ${files} write_stubs.py
  COMMENT "Writing the Python package's type stubs"
  VERBATIM)
add_custom_target(unriddle_python ALL DEPENDS ${package}/__init__.pyi)
install(DIRECTORY ${package} DESTINATION . COMPONENT python EXCLUDE_FROM_ALL PATTERN __pycache__ EXCLUDE)
