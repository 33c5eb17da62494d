// What the front ends need of solving beyond the public header.
#pragma once

#include "solve/classic/classic.hpp"
#include "solve/distance_table.hpp"
#include "solve/methods.hpp"
#include "solve/workings.hpp"
