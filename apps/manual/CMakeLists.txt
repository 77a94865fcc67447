# The man page and docs/reference.md, from the table of operations.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(unriddle-manual ${sources})
target_link_libraries(unriddle-manual PRIVATE unriddle_cli)
target_compile_options(unriddle-manual PRIVATE -O0)

set(man_page ${PROJECT_BINARY_DIR}/unriddle.1)
add_custom_command(OUTPUT ${man_page} COMMAND unriddle-manual man ${man_page} DEPENDS unriddle-manual
                   COMMENT "Writing the man page")
add_custom_target(unriddle_man_page ALL DEPENDS ${man_page})
if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(reference COMMAND unriddle-manual markdown ${PROJECT_SOURCE_DIR}/docs/reference.md)
endif()
