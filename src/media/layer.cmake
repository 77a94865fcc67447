find_path(UNRIDDLE_FONT_FOLDER Inter-SemiBold.otf REQUIRED
          PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts
          PATH_SUFFIXES opentype/inter inter rsms-inter-fonts OTF
          DOC "The folder with Inter's Regular, SemiBold, Italic and Black, as .otf files")
find_file(UNRIDDLE_DISPLAY_FONT NAMES InterDisplay-Black.otf Inter-Black.otf REQUIRED PATHS ${UNRIDDLE_FONT_FOLDER}
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
unriddle_embed(${target} unriddle::media::interRegular ${UNRIDDLE_FONT_FOLDER}/Inter-Regular.otf)
unriddle_embed(${target} unriddle::media::interSemiBold ${UNRIDDLE_FONT_FOLDER}/Inter-SemiBold.otf)
unriddle_embed(${target} unriddle::media::interItalic ${UNRIDDLE_FONT_FOLDER}/Inter-Italic.otf)
unriddle_embed(${target} unriddle::media::interDisplayBlack ${UNRIDDLE_DISPLAY_FONT})
