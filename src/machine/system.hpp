// All that the library asks of the operating system. system_linux.cpp does it well, and system_plain.cpp
// does what standard C++ can.
#pragma once

#include <cstddef>
#include <span>
#include <thread>

namespace sagui::machine::system {

constexpr std::size_t huge_page = std::size_t{2} << 20;  // on x86-64, and on ARM with 4 KiB pages

/// Whether a block of this size comes straight from the system, as whole huge pages of zeros.
bool is_mapped(std::size_t size);

/// A block of at least `size` bytes that takes the place of this one, which may be empty, and starts with its
/// bytes. Throws std::bad_alloc.
std::span<std::byte> grow(std::span<std::byte> block, std::size_t size);
void release(std::span<std::byte> block) noexcept;

/// Has the pages of a mapped block made ready for writing. It is harmless if they have been released.
void populate(std::span<std::byte> pages) noexcept;

/// The thread must not end before this returns. It is not bound to its new core.
void move_to_another_core(std::jthread& thread) noexcept;

}  // namespace sagui::machine::system
