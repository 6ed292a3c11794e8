// What each kind of query holds.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace sagui::spiral {

inline constexpr std::size_t max_fields = 3;

/// What a column of a file can mean.
enum class Role { size, cell, line, column, x, y };

struct Form {
  std::size_t width;
  std::array<Role, max_fields> roles;
  bool is_signed;  // whether its words are
  std::string_view names;
  std::string_view example;
};

inline constexpr Form kata_form{2, {Role::size, Role::cell}, false, "SZ P", "5 10"};
inline constexpr Form kata_reverse_form{
    3, {Role::size, Role::line, Role::column}, false, "SZ LINE COLUMN", "5 5 4"};
inline constexpr Form xy_form{1, {Role::cell}, false, "N", "10"};
inline constexpr Form index_form{2, {Role::x, Role::y}, true, "X Y", "-2 1"};

}  // namespace sagui::spiral
