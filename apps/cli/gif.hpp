#pragma once

#include "draw/draw.hpp"
#include "hanoi/write.hpp"

namespace hanoi::cli {

/// Throws OutputError in a build without cgif.
void require_gif_encoder();
/// Writes the frames as a GIF that loops. Throws OutputError.
void write_gif(const GifFrames& animation, Sink& sink);

}  // namespace hanoi::cli
