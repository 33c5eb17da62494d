# Compiler flags for the project's own builds. A project that embeds the library keeps its own.
set(HANOI_SANITIZERS "" CACHE STRING "The value of -fsanitize=, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
endif()

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    return()
endif()

string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_compile_options(-Wall -Wextra)
# With no absolute path in __FILE__, ccache can share what it compiles between checkouts.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Without this, position-independent code cannot inline its own exported functions.
    add_compile_options(-fno-semantic-interposition)
    # Collecting garbage less often saves 3% of a build, for 200 MB more in each job.
    add_compile_options(--param=ggc-min-heapsize=400000)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 reports overlapping copies in correct uses of std::string.
        add_compile_options(-Wno-restrict)
    endif()
    if(HANOI_SANITIZERS)
        # Instrumented code misleads this analysis.
        add_compile_options(-Wno-maybe-uninitialized)
    endif()
elseif(NOT EMSCRIPTEN)
    add_compile_options(-include${CMAKE_CURRENT_LIST_DIR}/libstdcxx12.hpp)
endif()

if(HANOI_SANITIZERS)
    add_compile_options(-fsanitize=${HANOI_SANITIZERS} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${HANOI_SANITIZERS})
endif()
