# The libraries that the layers link. The installed package finds them with this same file.
find_package(Threads REQUIRED)
find_package(pugixml REQUIRED)
find_package(Iconv REQUIRED)

# Each shared library adds to the command's start, so take the static one where there is one.
function(unriddle_find_library name header)
  if(TARGET unriddle_${name})
    return()
  endif()
  find_path(UNRIDDLE_${name}_INCLUDE ${header} REQUIRED)
  find_library(UNRIDDLE_${name}_LIBRARY NAMES lib${name}.a ${name} REQUIRED)
  add_library(unriddle_${name} INTERFACE IMPORTED)
  target_include_directories(unriddle_${name} INTERFACE ${UNRIDDLE_${name}_INCLUDE})
  target_link_libraries(unriddle_${name} INTERFACE ${UNRIDDLE_${name}_LIBRARY})
endfunction()

unriddle_find_library(cadical cadical.hpp)
unriddle_find_library(utf8proc utf8proc.h)

if(UNRIDDLE_PRINT)
  find_package(PNG REQUIRED)
  find_package(JPEG REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(unriddle_cairo REQUIRED QUIET IMPORTED_TARGET cairo-pdf cairo-ft freetype2)
  pkg_check_modules(unriddle_harfbuzz REQUIRED QUIET IMPORTED_TARGET harfbuzz)
  unriddle_find_library(cmark cmark.h)
  set(UNRIDDLE_MEDIA_LIBRARIES PNG::PNG JPEG::JPEG PkgConfig::unriddle_cairo PkgConfig::unriddle_harfbuzz)
endif()
