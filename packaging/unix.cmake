# What a Unix desktop is told about Zhanqi, and the Debian package.
install(FILES zhanqi.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.zhanqi.zhanqi.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES zhanqi-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME zhanqi.xml)
install(FILES ../resources/art/zhanqi.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(manual_folder ${CMAKE_INSTALL_DATADIR}/doc/zhanqi)
install(FILES ../README.md DESTINATION ${manual_folder})
install(DIRECTORY ../docs DESTINATION ${manual_folder})

# Debian wants the best compression and no time stamp, which CMake's own gzip cannot give.
find_program(GZIP gzip REQUIRED)
function(zhanqi_install_compressed source folder)
    cmake_path(GET source FILENAME name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    execute_process(COMMAND ${GZIP} -9n INPUT_FILE ${source} OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz
        COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${folder})
endfunction()
foreach(program IN LISTS programs)
    zhanqi_install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.6 ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()
zhanqi_install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/debian/changelog ${manual_folder})

# Debian wants every library to name libc, which the module happens not to call.
if(LINUX AND TARGET zhanqi-speaker)
    target_link_options(zhanqi-speaker PRIVATE LINKER:--push-state,--no-as-needed,-lc,--pop-state)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" is for /usr/games, and managers and saved settings already know our programs in /usr/bin.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, libqt6sql6-sqlite, qt6-translations-l10n, fonts-roboto-unhinted, fonts-wqy-microhei")
# Through the second, Qt learns that a GNOME or Xfce desktop is dark.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-gtk-platformtheme")
