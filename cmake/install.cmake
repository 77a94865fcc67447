# Two components: `programs`, which is also what a wheel carries, and `library`.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/unriddle)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(DIRECTORY include/ TYPE INCLUDE)
install(TARGETS ${layers} unriddle_all EXPORT unriddle-layers INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT unriddle-layers NAMESPACE unriddle:: DESTINATION ${package_folder})
configure_file(cmake/unriddle-config.cmake.in unriddle-config.cmake @ONLY)
write_basic_package_version_file(unriddle-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/linked_libraries.cmake ${PROJECT_BINARY_DIR}/unriddle-config.cmake
              ${PROJECT_BINARY_DIR}/unriddle-config-version.cmake DESTINATION ${package_folder})
install(FILES README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

if(TARGET unriddle_c)
  install(TARGETS unriddle_c EXPORT unriddle-c INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT unriddle-c NAMESPACE unriddle:: DESTINATION ${package_folder})
  file(RELATIVE_PATH include_from_here ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(apps/c/unriddle.pc.in unriddle.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/unriddle.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES ${UNRIDDLE_SCOWL_NOTICES} DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME scowl OPTIONAL)

# What is compiled or linked into our files, under the names of the packages whose notices Debian keeps.
foreach(package libcadical-dev libutf8proc-dev libfmt-dev libhwy-dev libcli11-dev nlohmann-json3-dev
        libtomlplusplus-dev libpugixml-dev libcairo2-dev libpixman-1-dev libfontconfig-dev libfreetype-dev
        libexpat1-dev libbrotli-dev libpng-dev zlib1g-dev libjpeg62-turbo-dev pybind11-dev libcmark-dev fonts-inter
        fonts-noto-color-emoji python-qtawesome-common)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  string(REGEX REPLACE "-dev$" "" name ${package})
  install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME ${name} OPTIONAL)
endforeach()

if(UNRIDDLE_PROGRAMS)
  foreach(program unriddle unriddle-serve unriddle-mpi)
    if(TARGET ${program})
      install(TARGETS ${program})
    endif()
  endforeach()
  install(FILES ${PROJECT_BINARY_DIR}/unriddle.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  set(script apps/cli/completion/unriddle)
  set(data ${CMAKE_INSTALL_DATADIR})
  install(FILES ${script}.bash DESTINATION ${data}/bash-completion/completions RENAME unriddle)
  install(FILES ${script}.zsh DESTINATION ${data}/zsh/site-functions RENAME _unriddle)
  install(FILES ${script}.fish DESTINATION ${data}/fish/vendor_completions.d)
endif()
