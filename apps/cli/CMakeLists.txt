option(HANOI_WITH_CGIF "Use cgif, if it is found, for GIF" ON)
option(HANOI_WITH_CURSES "Use ncursesw, if it is found, for the full screen of play and watch" ON)

# hanoi_commands: all but `main` and the list of commands, so that hanoi-mpi can take a few.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
set(program_sources main.cpp commands/commands.cpp)
list(REMOVE_ITEM sources ${program_sources})
add_library(hanoi_commands STATIC)

if(HANOI_STATIC)
    set(CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
endif()

# Where a library is missing, a file of without/ takes the place of those that need it.
if(HANOI_WITH_CGIF)
    find_path(HANOI_CGIF_HEADER cgif.h)
    find_library(HANOI_CGIF cgif)
endif()
if(HANOI_WITH_CGIF AND HANOI_CGIF_HEADER AND HANOI_CGIF)
    target_include_directories(hanoi_commands SYSTEM PRIVATE ${HANOI_CGIF_HEADER})
    target_link_libraries(hanoi_commands PRIVATE ${HANOI_CGIF})
    list(REMOVE_ITEM sources without/cgif.cpp)
else()
    message(STATUS "Without cgif, GIF is left out")
    list(REMOVE_ITEM sources gif.cpp)
endif()

if(HANOI_WITH_CURSES AND NOT WIN32)
    set(CURSES_NEED_NCURSES TRUE)
    set(CURSES_NEED_WIDE TRUE)
    find_package(Curses QUIET)
endif()
if(CURSES_FOUND AND HANOI_WITH_CURSES)
    list(FILTER CURSES_LIBRARIES EXCLUDE REGEX "formw?\\.[^/]*$")
    if(HANOI_STATIC)
        # Some systems keep a part of ncurses apart, which FindCurses misses in a static one.
        find_library(HANOI_TINFO NAMES tinfow tinfo)
        list(APPEND CURSES_LIBRARIES $<$<BOOL:${HANOI_TINFO}>:${HANOI_TINFO}>)
    endif()
    target_include_directories(hanoi_commands SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
    target_link_libraries(hanoi_commands PRIVATE ${CURSES_LIBRARIES})
    list(REMOVE_ITEM sources without/curses.cpp)
else()
    message(STATUS "Without ncursesw, play and watch have only their line modes")
    list(FILTER sources EXCLUDE REGEX "^terminal/|/full_screen.cpp$|^watch/panels.cpp$")
endif()

target_sources(hanoi_commands PRIVATE ${sources})
target_include_directories(hanoi_commands PUBLIC .)
target_link_libraries(hanoi_commands PUBLIC hanoi hanoi_internal)
target_compile_definitions(hanoi_commands PUBLIC HANOI_VERSION="${PROJECT_VERSION}")
hanoi_compile_together(hanoi_commands)
# Not as cold code: the linker meets this unit first, and so gives the whole library its copies of
# the standard templates.
target_compile_options(hanoi_commands PRIVATE "$<$<CONFIG:Release>:${hanoi_usual_options}>")
# The macros of curses.h must not reach other files.
set_source_files_properties(terminal/screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(WIN32)
    enable_language(RC)
    list(APPEND program_sources windows.rc)
endif()
add_executable(hanoi_cli ${program_sources})
set_target_properties(hanoi_cli PROPERTIES
    OUTPUT_NAME hanoi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(hanoi_cli PRIVATE hanoi_commands)
