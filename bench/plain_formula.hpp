// The baseline for the batch maps: the usual formula in a loop, with no checks and one orientation.
// plain_formula.cpp is built twice, into these two namespaces.
#pragma once

#include <cstddef>
#include <cstdint>

#include "sagui/spiral/map.hpp"

namespace ordinary {  // -O2
void points_of(const std::uint64_t* numbers, sagui::spiral::Point* points, std::size_t size);
void numbers_of(const sagui::spiral::Point* points, std::uint64_t* numbers, std::size_t size);
}  // namespace ordinary

namespace native {  // -O3 -march=native -fno-math-errno
void points_of(const std::uint64_t* numbers, sagui::spiral::Point* points, std::size_t size);
void numbers_of(const sagui::spiral::Point* points, std::uint64_t* numbers, std::size_t size);
}  // namespace native
