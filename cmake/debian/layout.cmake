# Run by CPack on the installed tree, before it is packed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
if(EXISTS ${share}/man/man1/unriddle.1)
  execute_process(COMMAND gzip -9n ${share}/man/man1/unriddle.1 COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
