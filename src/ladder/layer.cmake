# The ladder layer carries a word list that is made from SCOWL at build time. The list is constant text in the
# program, so a command that never reads it pays nothing for it.

set(UNRIDDLE_SCOWL_DIR /usr/share/dict/scowl CACHE PATH "The folder of SCOWL's word files")
set(UNRIDDLE_SCOWL_NOTICES /usr/share/doc/scowl/copyright CACHE FILEPATH "SCOWL's copyright file")
if(NOT EXISTS ${UNRIDDLE_SCOWL_DIR}/english-words.10 OR NOT EXISTS ${UNRIDDLE_SCOWL_NOTICES})
  message(WARNING "The built-in word list is left out: it needs SCOWL and its copyright file. Install the package "
                  "scowl, or set UNRIDDLE_SCOWL_DIR and UNRIDDLE_SCOWL_NOTICES.")
  set(UNRIDDLE_SCOWL_DIR "")
  set(scowl_files "")
else()
  file(GLOB scowl_files ${UNRIDDLE_SCOWL_DIR}/*-words.* ${UNRIDDLE_SCOWL_NOTICES})
endif()

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/ladder_embedded.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DSCOWL=${UNRIDDLE_SCOWL_DIR} -DNOTICES=${UNRIDDLE_SCOWL_NOTICES}
          -DAVOID=${CMAKE_CURRENT_LIST_DIR}/avoid.txt -DOUTPUT=${embedded}
          -P ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  DEPENDS ${CMAKE_CURRENT_LIST_DIR}/embed.cmake ${CMAKE_CURRENT_LIST_DIR}/avoid.txt ${scowl_files}
  COMMENT "Making the built-in word list from SCOWL"
  VERBATIM)

# A target of its own keeps the made file away from the linter, which runs before anything is built.
add_library(unriddle_ladder_embedded OBJECT ${embedded})
set_target_properties(unriddle_ladder_embedded PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(unriddle_ladder_embedded PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(unriddle_ladder_embedded PRIVATE -Wno-overlength-strings)
target_sources(unriddle_ladder PRIVATE $<TARGET_OBJECTS:unriddle_ladder_embedded>)
