# The bridge is plain C++, so other compilers and the linter can read it too.
file(GLOB sources CONFIGURE_DEPENDS bridge/*.cpp)
add_library(hanoi_bridge OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(hanoi_bridge PUBLIC hanoi hanoi_internal)
hanoi_compile_together(hanoi_bridge)
if(NOT EMSCRIPTEN)
    return()
endif()

# engine.js and engine.wasm, which tools/bundle.ts packs into the page.
add_executable(hanoi_engine)
set_target_properties(hanoi_engine PROPERTIES
    OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(hanoi_engine PRIVATE hanoi_bridge)
target_link_options(hanoi_engine PRIVATE
    --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_hanoi_ask,_malloc,_free)
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4.0.7)
    # Older versions export the memory unasked.
    target_link_options(hanoi_engine PRIVATE -sEXPORTED_RUNTIME_METHODS=HEAPU8)
endif()
