// One more way to prove that a number is zero: multiply its formula out, and see everything cancel.
#include <algorithm>
#include <vector>

#include "number/real.hpp"

namespace sagui::number {
namespace {

using Kind = Formula::Kind;

class Expander {
 public:
  /// Numbers that are no sums, of which no two have the same base.
  using Parts = std::vector<Real>;

  Parts parts_of(const Real& value) {
    Parts parts;
    const Lazy* const lazy = value.root();
    if (lazy == nullptr || --fuel_ < 0) return {value};
    const bool is_low_power =
        lazy->kind == Kind::power && (is_exactly(lazy->right, 2) || is_exactly(lazy->right, 3));
    if (lazy->kind == Kind::sum) {
      parts = parts_of(lazy->left);
      for (const Real& part : parts_of(lazy->right)) add(parts, part);
    } else if (lazy->kind == Kind::line || lazy->kind == Kind::product) {
      parts = product(parts_of(lazy->left), parts_of(lazy->right));
      add(parts, lazy->offset);
    } else if (is_low_power) {
      const Parts base = parts_of(lazy->left);
      parts = is_exactly(lazy->right, 2) ? product(base, base) : product(product(base, base), base);
    } else {
      parts = {value};
    }
    return parts;
  }

  [[nodiscard]] bool has_finished() const { return fuel_ >= 0; }

 private:
  Parts product(const Parts& left, const Parts& right) {
    Parts parts;
    for (const Real& one : left) {
      for (const Real& other : right) {
        if (--fuel_ >= 0) add(parts, one * other);
      }
    }
    return parts;
  }

  static void add(Parts& parts, const Real& more) {
    const Line line = as_line(more);
    for (const Real& part : {Real{line.offset}, line.base * line.scale}) {
      const auto like = std::ranges::find_if(
          parts, [&](const Real& each) { return are_alike(as_line(each).base, as_line(part).base); });
      like != parts.end() ? void(*like = *like + part) : parts.push_back(part);
      std::erase_if(parts, [](const Real& each) { return is_exactly(each, 0); });
    }
  }

  int fuel_ = 500;
};

}  // namespace

bool cancels_out(const Real& value) {
  Expander expander;
  Real sum;  // in which logarithms merge
  for (const Real& part : expander.parts_of(value)) sum = sum + part;
  return expander.has_finished() && is_exactly(sum, 0);
}

}  // namespace sagui::number
