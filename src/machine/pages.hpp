// Raw memory for the large tables.
#pragma once

#include <cstddef>

namespace sagui::machine {

constexpr std::size_t huge_page = std::size_t{2} << 20;

/// A block that is not initialised. Large ones come straight from the system as huge pages, which spare
/// random reads a second miss in the page tables, and grow without being copied.
class Pages {
 public:
  Pages() = default;
  Pages(Pages&& other) noexcept;
  Pages& operator=(Pages other) noexcept;
  ~Pages();

  [[nodiscard]] void* data() const { return data_; }
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Grows to at least `size` bytes, keeping its contents. Throws std::bad_alloc.
  void grow(std::size_t size);
  /// Whether bytes that were never written are known to be zero.
  [[nodiscard]] bool starts_as_zeros() const;

 private:
  void* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace sagui::machine
