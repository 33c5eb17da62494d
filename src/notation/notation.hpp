// What the front ends need of the notation beyond the public header.
#pragma once

#include "notation/colours.hpp"
#include "notation/description_json.hpp"
#include "notation/piece_text.hpp"
#include "notation/position_text.hpp"
#include "notation/puzzle_json.hpp"
#include "notation/text_pegs.hpp"
#include "notation/variant_description.hpp"
