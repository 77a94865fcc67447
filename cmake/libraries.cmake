# Every library comes from the system; scripts/packages.txt lists Debian's names for them.
include(${CMAKE_CURRENT_LIST_DIR}/linked_libraries.cmake)
find_package(nlohmann_json 3.9 REQUIRED)

# Of fmt and Highway only the headers are used. fmt's assertions would call into its library.
find_path(UNRIDDLE_FMT_INCLUDE fmt/core.h REQUIRED)
find_path(UNRIDDLE_HIGHWAY_INCLUDE hwy/highway.h REQUIRED)
include_directories(SYSTEM ${UNRIDDLE_FMT_INCLUDE} ${UNRIDDLE_HIGHWAY_INCLUDE})
add_compile_options("-DFMT_ASSERT(condition,message)=static_cast<void>(0)")

# Loading cairo and the twenty libraries behind it would take four fifths of the command's start, so the command
# links the static ones, where the system has them all. They come first, and the shared ones then go unused.
function(unriddle_start_quickly target)
  set(archives)
  foreach(name cairo pixman-1 fontconfig freetype expat brotlidec brotlicommon png16 z jpeg pugixml)
    find_library(UNRIDDLE_${name}_ARCHIVE lib${name}.a)
    if(NOT UNRIDDLE_${name}_ARCHIVE)
      return()
    endif()
    list(APPEND archives ${UNRIDDLE_${name}_ARCHIVE})
  endforeach()
  # The layers that call into them must come earlier still, and whole, so that the linker knows what to take.
  target_link_libraries(${target} PRIVATE -Wl,--as-needed -Wl,--whole-archive $<TARGET_FILE:unriddle_media>
                        $<TARGET_FILE:unriddle_nonogram> $<TARGET_FILE:unriddle_sudoku> -Wl,--no-whole-archive ${archives})
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
endfunction()
