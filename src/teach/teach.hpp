// What the front ends need for teaching: the page of `explain`, and the data of the panels that
// stand beside the pegs.
#pragma once

#include "teach/calls.hpp"
#include "teach/choices.hpp"
#include "teach/counter.hpp"
#include "teach/figure.hpp"
#include "teach/lesson_page.hpp"
#include "teach/levels.hpp"
#include "teach/phrases.hpp"
#include "teach/reasons.hpp"
