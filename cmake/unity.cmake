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

# How a release optimises a unit. A hot one holds the inner loops, and keeps the build's own -O2.
# The usual code is as fast at -O1 in every benchmark, and cold code runs once in a command.
if(NOT PROJECT_IS_TOP_LEVEL)
    # A project that embeds the library keeps its own flags.
elseif(EMSCRIPTEN)
    set(hanoi_usual_options -Os)
    set(hanoi_cold_options -Oz)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # These passes take a tenth of the compiler's time, and no benchmark gains from them.
    set(hanoi_hot_options -fno-gcse -fno-ipa-icf -fno-ipa-modref -fno-partial-inlining
        -fno-reorder-blocks-and-partition -fno-schedule-insns2)
    set(hanoi_usual_options -O1 -fno-dse -fno-forward-propagate -fno-ipa-modref -fno-thread-jumps
        -fno-tree-dominator-opts -fno-tree-pta)
    set(hanoi_cold_options -Og)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    set(hanoi_usual_options -O1)
    set(hanoi_cold_options -O1)
endif()

# hanoi_unit(TARGET hot|usual|cold PATH...): these folders and files under src/ are one unit. A later
# call takes its files from the earlier ones.
function(hanoi_unit target heat)
    list(JOIN ARGN "|" paths)
    string(MAKE_C_IDENTIFIER ${heat}_${ARGV2} name)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^src/(${paths})[/.]")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
    # On the unit, since a source that has options of its own is left out of it.
    set_source_files_properties(
        ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${name}_cxx.cxx
        PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:${hanoi_${heat}_options}>")
endfunction()
