# The man page and the shell completions, written from the table that parses the options.
add_executable(hanoi_describe main.cpp man.cpp completions.cpp ../cli/commands/commands.cpp)
target_link_libraries(hanoi_describe PRIVATE hanoi_commands)
hanoi_compile_together(hanoi_describe)

set(share ${PROJECT_BINARY_DIR}/share)
set(described ${share}/hanoi.1 ${share}/hanoi.bash ${share}/_hanoi ${share}/hanoi.fish)
add_custom_command(OUTPUT ${described}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${share}
    COMMAND hanoi_describe ${share}
    DEPENDS hanoi_describe
    COMMENT "Writing the man page and the shell completions"
    VERBATIM)
add_custom_target(hanoi_share ALL DEPENDS ${described})
