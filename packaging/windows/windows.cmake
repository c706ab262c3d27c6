# The programs' Windows resources, and the zip and the installer.
set(here ${CMAKE_CURRENT_LIST_DIR})

set(descriptions "Zhanqi 战棋" "Zhanqi command line" "Zhanqi Gomoku engine")
foreach(program description IN ZIP_LISTS programs descriptions)
    configure_file(${here}/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    # The resources have a manifest already.
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

install(FILES ../README.md DESTINATION .)
install(DIRECTORY ../docs DESTINATION .)

# The rest takes its parts from Debian and from the Qt that `libraries` builds.
if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()

install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets Qt6::Svg Qt6::Sql DESTINATION .)
foreach(plugin platforms/qwindows imageformats/qsvg iconengines/qsvgicon sqldrivers/qsqlite)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll DESTINATION plugins/${kind})
endforeach()
foreach(language zh_CN zh_TW)
    install(FILES ${QT_HOST_PATH}/share/qt6/translations/qtbase_${language}.qm DESTINATION translations)
endforeach()
set(roboto /usr/share/fonts/truetype/roboto/unhinted/RobotoTTF/Roboto)
install(FILES /usr/share/fonts/truetype/wqy/wqy-microhei.ttc ${roboto}-Regular.ttf ${roboto}-Bold.ttf
    DESTINATION share/zhanqi/fonts)
install(FILES ${here}/qt.conf DESTINATION .)

# Debian's copies keep their debugging symbols, which are nine tenths of their size.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
foreach(runtime libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${runtime} OUTPUT_VARIABLE original
        OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${CMAKE_STRIP} -o ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${runtime} ${original}
        COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${runtime} DESTINATION .)
endforeach()

set(notice_parts ${here}/NOTICES.txt ${QT6_INSTALL_PREFIX}/sources.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${notice_parts})
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${notice_parts} OUTPUT_FILE ${PROJECT_BINARY_DIR}/NOTICES.txt
    COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${PROJECT_BINARY_DIR}/NOTICES.txt DESTINATION .)
install(FILES ${QT6_INSTALL_PREFIX}/icu.txt DESTINATION licences)
set(libraries qtbase qtsvg qttranslations giflib sqlite mingw-w64 gcc nsis wqy-microhei roboto)
set(packages libqt6core6 libqt6svg6 qt6-translations-l10n libgif7 libsqlite3-0 mingw-w64-common gcc-12-base nsis
    fonts-wqy-microhei fonts-roboto-unhinted)
foreach(library package IN ZIP_LISTS libraries packages)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION licences RENAME ${library}.txt)
endforeach()
foreach(licence LGPL-3 GPL-3 Apache-2.0 CC0-1.0 MPL-2.0)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_SYSTEM_NAME windows)
# CPack's own script for NSIS needs an administrator, and speaks only English.
set(CPACK_MODULE_PATH ${here})
set(CPACK_NSIS_MUI_ICON ${here}/zhanqi.ico)
set(CPACK_NSIS_MUI_WELCOMEFINISHPAGE_BITMAP ${here}/side.bmp)
