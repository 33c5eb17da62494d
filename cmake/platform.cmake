# What the code needs from the compiler to be right on each platform, even in another's project.
if(WIN32)
    target_compile_definitions(hanoi_internal INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

if(MINGW)
    # Windows gives a thread 1 or 2 MiB of stack where Linux gives 8.
    target_link_options(hanoi_internal INTERFACE LINKER:--stack,0x800000)
    if(HANOI_STATIC)
        target_link_options(hanoi_internal INTERFACE -static)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC saves AVX registers with aligned moves, but does not align the stack for them here.
        # A folder's unit can also have more sections than a plain object file holds.
        target_compile_options(hanoi_internal INTERFACE
            -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
        # Here GCC trusts an inline function to use only the registers that its own unit's copy
        # does, but the linker may keep the copy of a unit that was optimised differently.
        target_compile_options(hanoi_internal INTERFACE -fno-ipa-ra)
    endif()
endif()

# Estimates of cost choose among methods, so they must round alike everywhere. Compilers fuse a
# multiplication with an addition wherever the baseline processor can, which x86-64's cannot.
if(NOT EMSCRIPTEN AND NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64"
   AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(hanoi_internal INTERFACE -ffp-contract=off)
endif()
