# Debian compiles cpp-httplib into a library. Elsewhere it is one header.
set(UNRIDDLE_HTTPLIB_INCLUDE UNRIDDLE_HTTPLIB_INCLUDE-NOTFOUND CACHE PATH "The folder of a header-only httplib.h")
find_package(PkgConfig)
if(PKG_CONFIG_FOUND AND NOT UNRIDDLE_HTTPLIB_INCLUDE)
  pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib)
endif()
if(NOT TARGET PkgConfig::httplib)
  find_path(UNRIDDLE_HTTPLIB_INCLUDE httplib.h)
endif()
find_program(UNRIDDLE_ESBUILD esbuild)
if(NOT (TARGET PkgConfig::httplib OR UNRIDDLE_HTTPLIB_INCLUDE) OR NOT UNRIDDLE_ESBUILD)
  message(WARNING "unriddle-serve is left out: it needs cpp-httplib and esbuild")
  return()
endif()

set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/src/*)
add_custom_command(
  OUTPUT page.cpp
  COMMAND ${UNRIDDLE_ESBUILD} ${web}/src/main.ts --bundle --minify --target=es2022 --format=esm
          --log-level=warning --outdir=${CMAKE_CURRENT_BINARY_DIR}
  COMMAND ${CMAKE_COMMAND} -DWEB=${web} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${page_sources} ${web}/index.html ${web}/icon.svg page.cpp.in embed.cmake
  COMMENT "Bundling the web page"
  VERBATIM)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(unriddle-serve ${sources} ${CMAKE_CURRENT_BINARY_DIR}/page.cpp)
target_link_libraries(unriddle-serve PRIVATE unriddle_cli $<TARGET_NAME_IF_EXISTS:PkgConfig::httplib>)
if(UNRIDDLE_HTTPLIB_INCLUDE)
  target_include_directories(unriddle-serve SYSTEM PRIVATE ${UNRIDDLE_HTTPLIB_INCLUDE})
endif()
unriddle_optimise(unriddle-serve -O1)
