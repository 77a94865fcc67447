# The C interface: one shared library with the whole engine inside, which exports only unriddle.h.
add_library(unriddle_c SHARED interface.cpp)
add_library(unriddle::c ALIAS unriddle_c)
set_target_properties(unriddle_c PROPERTIES OUTPUT_NAME unriddle EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION 1
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                      EXCLUDE_FROM_ALL $<NOT:$<BOOL:${PROJECT_IS_TOP_LEVEL}>>)
target_include_directories(unriddle_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(unriddle_c PRIVATE unriddle::api)
target_link_options(unriddle_c PRIVATE
                    $<$<PLATFORM_ID:Linux>:LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map>)
