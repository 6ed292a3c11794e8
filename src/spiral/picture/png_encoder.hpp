// libpng behind exceptions and a Writer, for pictures with a palette.
#pragma once

#include <png.h>

#include <cstdint>
#include <exception>
#include <span>

#include "sagui/stream.hpp"
#include "text/output.hpp"

namespace sagui::spiral {

class PngEncoder {
 public:
  struct Header {
    std::int64_t width;
    std::int64_t height;
    std::span<const png_color> palette;  // of 2, 4, 16 or 256 colours
    bool packed;                         // whether rows come as PNG holds them, or with a byte a pixel
    bool noisy;                          // whether looking for repeats is a waste of time
  };

  explicit PngEncoder(const Writer& writer);
  ~PngEncoder() { png_destroy_write_struct(&png_, &info_); }
  PngEncoder(const PngEncoder&) = delete;
  PngEncoder& operator=(const PngEncoder&) = delete;

  void start(const Header& header);
  void write_row(const std::uint8_t* pixels);
  void finish();

 private:
  void guarded(const auto& calls);

  text::Output output_;
  std::exception_ptr failure_;
  png_structp png_;
  png_infop info_;
};

}  // namespace sagui::spiral
