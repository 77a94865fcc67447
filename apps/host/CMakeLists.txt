# Files, signals and the console, for every front end that runs on an operating system. Whoever links it also links
# the table.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(sources)
  add_library(unriddle_host STATIC ${sources})
  target_include_directories(unriddle_host PUBLIC .. ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(unriddle_host PUBLIC unriddle::core)
  unriddle_optimise(unriddle_host -O1)
else()
  add_library(unriddle_host INTERFACE)
endif()
