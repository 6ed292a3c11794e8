#include "spiral/picture/png_encoder.hpp"

#include <zlib.h>

#include <bit>
#include <csetjmp>
#include <new>

namespace sagui::spiral {
namespace {

// libpng's own handlers would print.
void on_error(png_structp png, png_const_charp /*message*/) { png_longjmp(png, 1); }
void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

}  // namespace

PngEncoder::PngEncoder(const Writer& writer)
    : output_{writer},
      png_{png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, on_error, on_warning)},
      info_{png_create_info_struct(png_)} {}

/// No exception may cross libpng, and no destructor may lie in the way of its longjmp.
void PngEncoder::guarded(const auto& calls) {
  // The arguments are always valid, so memory is all that libpng can lack.
  if (info_ == nullptr) throw std::bad_alloc{};
  if (setjmp(png_jmpbuf(png_)) != 0) throw std::bad_alloc{};
  calls();
  if (failure_) std::rethrow_exception(failure_);
}

void PngEncoder::start(const Header& header) {
  const auto write = [](png_structp png, png_bytep bytes, std::size_t size) {
    PngEncoder& self = *static_cast<PngEncoder*>(png_get_io_ptr(png));
    try {
      if (!self.failure_) self.output_ << std::string_view{reinterpret_cast<const char*>(bytes), size};
    } catch (...) {
      self.failure_ = std::current_exception();
    }
  };
  guarded([&] {
    png_set_write_fn(png_, this, write, [](png_structp) {});
    png_set_IHDR(png_, info_, static_cast<png_uint_32>(header.width), static_cast<png_uint_32>(header.height),
                 std::countr_zero(header.palette.size()), PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png_, info_, header.palette.data(), static_cast<int>(header.palette.size()));
    if (header.noisy) png_set_compression_strategy(png_, Z_HUFFMAN_ONLY);
    png_write_info(png_, info_);
    if (!header.packed) png_set_packing(png_);
  });
}

void PngEncoder::write_row(const std::uint8_t* pixels) {
  guarded([&] { png_write_row(png_, pixels); });
}

void PngEncoder::finish() {
  guarded([&] { png_write_end(png_, nullptr); });
  output_.flush();
}

}  // namespace sagui::spiral
