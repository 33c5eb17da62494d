// What the front ends need of solving beyond the public header.
#pragma once

#include "solve/classic/classic.hpp"
#include "solve/methods.hpp"
