# The pictures are drawn from fonts at build time, and become constant data in the program. Without any one of the
# sets there are none at all, since a part of the list would give a seed other puzzles.
set(fonts /usr/share/fonts /usr/share/python-qtawesome /usr/local/share/fonts)
set(where PATHS ${fonts} PATH_SUFFIXES truetype/noto noto fonts NO_CMAKE_FIND_ROOT_PATH)
find_file(UNRIDDLE_NOTO_EMOJI NotoColorEmoji.ttf ${where})
find_file(UNRIDDLE_MATERIAL_ICONS NAMES materialdesignicons6-webfont.ttf materialdesignicons6-webfont-6.9.96.ttf ${where})
find_file(UNRIDDLE_PHOSPHOR_ICONS NAMES phosphor.ttf phosphor-1.3.0.ttf ${where})
set(UNRIDDLE_PICTURE_NOTICES /usr/share/doc/fonts-noto-color-emoji/copyright
    /usr/share/doc/python-qtawesome-common/copyright /usr/share/common-licenses/Apache-2.0
    CACHE STRING "The files with the licences of those three fonts")

function(unriddle_has_pillow result python)
  execute_process(COMMAND ${python} -c "import PIL.ImageFont" RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(UNRIDDLE_PILLOW_PYTHON python3 HINTS /usr/bin VALIDATOR unriddle_has_pillow NO_CMAKE_FIND_ROOT_PATH)

set(sets ${UNRIDDLE_NOTO_EMOJI} ${UNRIDDLE_MATERIAL_ICONS} ${UNRIDDLE_PHOSPHOR_ICONS})
set(masters ${CMAKE_CURRENT_BINARY_DIR}/gallery_masters.bin)
set(notices ${CMAKE_CURRENT_BINARY_DIR}/gallery_notices.txt)
foreach(file IN LISTS sets UNRIDDLE_PICTURE_NOTICES UNRIDDLE_PILLOW_PYTHON)
  if(NOT EXISTS ${file})
    set(masters "")
    set(notices "")
  endif()
endforeach()

if(masters)
  add_custom_command(
    OUTPUT ${masters} ${notices}
    COMMAND ${UNRIDDLE_PILLOW_PYTHON} -B ${folder}/draw_masters.py ${folder}/pictures.tsv ${masters} ${sets}
    COMMAND ${CMAKE_COMMAND} -E cat ${UNRIDDLE_PICTURE_NOTICES} > ${notices}
    DEPENDS ${folder}/draw_masters.py ${folder}/pictures.tsv ${sets} ${UNRIDDLE_PICTURE_NOTICES}
    COMMENT "Drawing the built-in pictures"
    VERBATIM)
else()
  message(WARNING "The built-in pictures are left out: they need Noto Color Emoji, QtAwesome's fonts, and Python "
                  "with Pillow")
endif()
unriddle_embed(${target} unriddle::gallery::embeddedList ${folder}/pictures.tsv)
unriddle_embed(${target} unriddle::gallery::embeddedMasters "${masters}")
unriddle_embed(${target} unriddle::gallery::embeddedLicences "${notices}")
