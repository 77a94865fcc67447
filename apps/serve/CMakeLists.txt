find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib IMPORTED_TARGET cpp-httplib)
find_program(UNRIDDLE_ESBUILD esbuild)
if(NOT httplib_FOUND OR NOT UNRIDDLE_ESBUILD)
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
target_link_libraries(unriddle-serve PRIVATE unriddle_cli PkgConfig::httplib)
target_compile_options(unriddle-serve PRIVATE -O1)
