// Marking students' programs. The web page runs them itself, and has nothing of `class/`.
#pragma once

#include "mark/class/file_pattern.hpp"
#include "mark/class/gradebook.hpp"
#include "mark/class/submission.hpp"
#include "mark/marking.hpp"
#include "mark/move_sources.hpp"
