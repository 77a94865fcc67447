# Loading cairo and the twenty libraries behind it would take four fifths of the command's start, so a release build
# links static ones, if the system has them all and a trial program links with them.

set(UNRIDDLE_ARCHIVES "")
function(unriddle_try_archives)
  set(names pugixml)
  set(calls "pugi::xml_document().load_string(\"<a/>\");")
  set(headers "#include <pugixml.hpp>\n")
  if(UNRIDDLE_PRINT)
    list(PREPEND names cairo pixman-1 fontconfig freetype expat brotlidec brotlicommon png16 z jpeg)
    string(APPEND headers "#include <cairo-ft.h>\n#include <cairo-pdf.h>\n")
    string(APPEND calls "cairo_create(cairo_pdf_surface_create(nullptr, 1, 1)); FT_Init_FreeType(nullptr);"
                        "cairo_ft_font_face_create_for_ft_face(nullptr, 0); cairo_surface_write_to_png(nullptr, \"\");")
  endif()
  foreach(name IN LISTS names)
    find_library(UNRIDDLE_${name}_ARCHIVE lib${name}.a)
    if(NOT UNRIDDLE_${name}_ARCHIVE)
      return()
    endif()
    list(APPEND archives ${UNRIDDLE_${name}_ARCHIVE})
  endforeach()
  try_compile(links SOURCE_FROM_CONTENT trial.cpp "${headers}int main() { ${calls} }\n" NO_CACHE
              CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${unriddle_cairo_INCLUDE_DIRS}"
              LINK_OPTIONS -static-libstdc++ -static-libgcc
              LINK_LIBRARIES -Wl,--as-needed ${archives} pugixml::pugixml ${unriddle_cairo_LINK_LIBRARIES})
  if(links)
    set(UNRIDDLE_ARCHIVES ${archives} PARENT_SCOPE)
  else()
    message(STATUS "The static libraries do not link, so the command takes the shared ones")
  endif()
endfunction()
if(UNRIDDLE_PROGRAMS AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  unriddle_try_archives()
endif()

# unriddle_start_quickly(PROGRAM LAYER...), before any other library is linked to it. The archives come first, and the
# shared libraries then go unused. The layers that call into them come earlier still, and whole, so that the linker
# knows what to take.
function(unriddle_start_quickly program)
  if(NOT UNRIDDLE_ARCHIVES)
    return()
  endif()
  set(callers)
  foreach(layer media nonogram sudoku)
    if(layer IN_LIST ARGN AND TARGET unriddle_${layer})
      list(APPEND callers $<TARGET_FILE:unriddle_${layer}>)
    endif()
  endforeach()
  target_link_libraries(${program} PRIVATE -Wl,--as-needed -Wl,--whole-archive ${callers} -Wl,--no-whole-archive
                        ${UNRIDDLE_ARCHIVES})
  target_link_options(${program} PRIVATE -static-libstdc++ -static-libgcc)
  if(media IN_LIST ARGN AND TARGET unriddle_late_harfbuzz)
    target_link_libraries(${program} PRIVATE unriddle_late_harfbuzz)
  endif()
endfunction()
