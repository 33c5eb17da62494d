# Optional, so that building the command alone needs no test packages.
set(HANOI_GTEST_SOURCES "" CACHE PATH "GoogleTest's sources, where it is not installed")
if(HANOI_GTEST_SOURCES AND EXISTS ${HANOI_GTEST_SOURCES})
    set(parts ${HANOI_GTEST_SOURCES}/googletest ${HANOI_GTEST_SOURCES}/googlemock)
    add_library(hanoi_gmock STATIC EXCLUDE_FROM_ALL
        ${HANOI_GTEST_SOURCES}/googletest/src/gtest-all.cc
        ${HANOI_GTEST_SOURCES}/googlemock/src/gmock-all.cc)
    list(TRANSFORM parts APPEND /include OUTPUT_VARIABLE headers)
    target_include_directories(hanoi_gmock SYSTEM PUBLIC ${headers} PRIVATE ${parts})
    target_compile_options(hanoi_gmock PRIVATE -O0)
    add_library(GTest::gmock ALIAS hanoi_gmock)
else()
    find_package(GTest CONFIG QUIET)
endif()
if(NOT TARGET GTest::gmock)
    message(STATUS "GoogleTest was not found: the unit tests are left out")
    return()
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(hanoi_tests ${test_sources} ../apps/web/bridge/puzzle_editor.cpp)
set_target_properties(hanoi_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(hanoi_tests PRIVATE unit ../apps/web/bridge)
# Only main.cpp knows where the checkout is, so that ccache can share the rest between checkouts.
target_compile_definitions(hanoi_tests PRIVATE HANOI_TEST_DATA="tests/data")
set_source_files_properties(unit/main.cpp PROPERTIES
    COMPILE_DEFINITIONS HANOI_ROOT="${PROJECT_SOURCE_DIR}" SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT hanoi_zstd)
    target_compile_definitions(hanoi_tests PRIVATE HANOI_WITHOUT_ZSTD)
endif()
target_link_libraries(hanoi_tests PRIVATE hanoi hanoi_internal GTest::gmock)

# The tests take longer to compile than to run.
hanoi_compile_together(hanoi_tests)
target_compile_options(hanoi_tests PRIVATE $<$<CONFIG:Release>:-O1>)

add_test(NAME unit COMMAND hanoi_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
