find_path(UNRIDDLE_FONT_FOLDER Inter-SemiBold.otf REQUIRED
          PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts
          PATH_SUFFIXES opentype/inter inter rsms-inter-fonts OTF
          DOC "The folder with Inter-Regular.otf and Inter-SemiBold.otf")
target_compile_definitions(${target} PRIVATE UNRIDDLE_FONT_FOLDER="${UNRIDDLE_FONT_FOLDER}")
