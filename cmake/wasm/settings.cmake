# What every file needs under Emscripten. Size counts for more than speed, except in the solvers' vector kernels.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
add_compile_options(-msimd128 -fwasm-exceptions)
add_link_options(-fwasm-exceptions)
string(APPEND CMAKE_CXX_FLAGS " -include ${CMAKE_CURRENT_LIST_DIR}/pointer_iterators.h")
add_compile_options("-DFMT_ASSERT(condition,message)=static_cast<void>(0)")

# Fonts and header-only libraries come from this system. Each library is linked into a folder of our own, since
# /usr/include would bring this system's C library with it.
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name fmt hwy nlohmann toml++)
  find_path(UNRIDDLE_${name}_PARENT ${name} PATHS /usr/include /usr/local/include NO_DEFAULT_PATH REQUIRED)
  file(CREATE_LINK ${UNRIDDLE_${name}_PARENT}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
set(UNRIDDLE_TOML_INCLUDE ${headers})

add_subdirectory(${CMAKE_CURRENT_LIST_DIR} libraries)
