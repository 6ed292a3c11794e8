// Finds the answers in whatever a Monkey Math solution prints.
#pragma once

#include <string>
#include <string_view>

#include "sagui/dojo.hpp"

namespace sagui::dojo {

/// Numerals, of which a whole one is plain digits: `301.0` is given as `301`. Empty where none was found.
struct Answers {
  std::string one;
  std::string two;

  bool operator==(const Answers&) const = default;
};

/// A part that is not asked for is left empty. Where part 1 alone is asked for, two numbers without labels
/// may be both parts, or a debugging line and part 1; `expected` settles that, and nothing else.
Answers answers_in(std::string_view output, Part part, const Answers& expected = {});

}  // namespace sagui::dojo
