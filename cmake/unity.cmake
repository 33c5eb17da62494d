# Most of a file's time goes on the standard headers and their templates. So whole folders are
# compiled as one unit, which pays for those once. The price: a name that is local to a file must be
# unique in its unit.
option(HANOI_UNITY "Compile many files as one unit" ON)

# hanoi_compile_together(TARGET): all the target's sources are one unit, unless they get another.
function(hanoi_compile_together target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HANOI_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${target})
endfunction()

# hanoi_unit(TARGET LEVEL FOLDER...): the target's sources in and under these folders are one unit.
# LEVEL is its optimisation in a release: -O2 for inner loops, -O1 where a benchmark shows no loss,
# and -Og for what runs once in a command. The web page makes the last two small instead.
function(hanoi_unit target level)
    list(JOIN ARGN "|" folders)
    string(MAKE_C_IDENTIFIER ${ARGV2} name)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^src/(${folders})/")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
    if(level STREQUAL -O2 OR NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        return()
    elseif(EMSCRIPTEN)
        set(level -Oz)
    endif()
    # On the unit, since a source that has options of its own is left out of it.
    set_source_files_properties(
        ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${name}_cxx.cxx
        PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
endfunction()
