# What `cmake --install` and CPack deliver. Each component is one Debian package.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hanoi)
install(TARGETS hanoi EXPORT hanoi COMPONENT library)
install(DIRECTORY include/hanoi TYPE INCLUDE COMPONENT library)
install(EXPORT hanoi NAMESPACE hanoi:: FILE hanoi-targets.cmake DESTINATION ${package_folder}
        COMPONENT library)
write_basic_package_version_file(hanoi-config-version.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/hanoi-config.cmake hanoi-config.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/hanoi-config.cmake
              ${PROJECT_BINARY_DIR}/hanoi-config-version.cmake
        DESTINATION ${package_folder} COMPONENT library)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libhanoi-dev RENAME copyright
        COMPONENT library)
install(DIRECTORY licences DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libhanoi-dev COMPONENT library)

if(HANOI_BUILD_CLI)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME command)
    install(TARGETS hanoi_cli)
    install(FILES README.md CHANGELOG.md TYPE DOC)
    install(DIRECTORY docs licences TYPE DOC)
    install(FILES LICENSE TYPE DOC RENAME copyright)
endif()
if(TARGET hanoi_share)
    set(share ${PROJECT_BINARY_DIR}/share)
    install(FILES ${share}/hanoi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${share}/hanoi.bash RENAME hanoi
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    install(FILES ${share}/_hanoi DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
    install(FILES ${share}/hanoi.fish
            DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The hanoi authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Tower of Hanoi for any pegs, rules, start and goal")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian_layout.cmake)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL command library)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMMAND_PACKAGE_NAME hanoi)
set(CPACK_DEBIAN_COMMAND_PACKAGE_SECTION math)
set(CPACK_DEBIAN_COMMAND_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_COMMAND_DESCRIPTION
    "A command that solves, counts, explains, draws and grades the puzzle.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libhanoi-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libfmt-dev (>= 9), libzstd-dev")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The static C++20 library, its headers and its CMake package.")
include(CPack)
