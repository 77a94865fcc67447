# unriddle_embed(TARGET FUNCTION FILE)
#
# Puts the bytes of FILE into TARGET, as the definition of `std::string_view FUNCTION()`. FUNCTION has its namespace
# (unriddle::media::interRegular), and the target declares it. The bytes are constant data, so a program that never
# reads them pays nothing for them. FILE may be made by the build; an empty name gives no bytes.
function(unriddle_embed target function file)
  string(REPLACE "::" "_" name ${function})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DINPUT=${file} -DOUTPUT=${source}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Embedding ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# Run as a script, this file writes that definition. A string compiles far faster than a list of numbers.
if(CMAKE_SCRIPT_MODE_FILE)
  if(INPUT)
    file(READ ${INPUT} hex HEX)
  endif()
  string(REPEAT "(..)" 8 eight_bytes)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "${eight_bytes}" [[\\x\1\\x\2\\x\3\\x\4\\x\5\\x\6\\x\7\\x\8]] bytes "${hex}00000000000000")
  string(REGEX MATCH "^(.*)::(.*)$" unused ${FUNCTION})
  math(EXPR escaped "${size} * 4")
  string(SUBSTRING "${bytes}" 0 ${escaped} bytes)
  file(WRITE ${OUTPUT} "#include <string_view>

namespace ${CMAKE_MATCH_1} {
std::string_view ${CMAKE_MATCH_2}() { return {\"${bytes}\", ${size}}; }
}
")
endif()
