#include "formula/near_miss.hpp"

#include <algorithm>

#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

bool same_letter(char one, char other) {
  const auto lower = [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte; };
  return lower(one) == lower(other);
}

/// Whether that many insertions, deletions, replacements or swaps of neighbours turn one into the other.
bool within_edits(std::string_view one, std::string_view other, std::size_t edits) {
  if (one.size() > other.size() + edits || other.size() > one.size() + edits) return false;
  const auto common =
      static_cast<std::size_t>(std::ranges::mismatch(one, other, same_letter).in1 - one.begin());
  one.remove_prefix(common);
  other.remove_prefix(common);
  if (one.empty() || other.empty()) return true;
  if (edits == 0) return false;
  const bool swapped =
      one.size() > 1 && other.size() > 1 && same_letter(one[0], other[1]) && same_letter(one[1], other[0]);
  return within_edits(one.substr(1), other.substr(1), edits - 1) ||
         within_edits(one.substr(1), other, edits - 1) || within_edits(one, other.substr(1), edits - 1) ||
         (swapped && within_edits(one.substr(2), other.substr(2), edits - 1));
}

}  // namespace

bool same_letters(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, same_letter);
}

void NearMiss::consider(std::string_view candidate, bool likely) {
  const std::size_t max_edits = typed_.size() < 2 ? 0 : typed_.size() < 5 ? 1 : 2;
  if (candidate == typed_ || !within_edits(typed_, candidate, max_edits)) return;
  // `Year 3` is another year, and no misspelling of `Year 2`.
  const auto without_digits = [](std::string name) {
    std::erase_if(name, text::is_digit);
    return name;
  };
  if (without_digits(std::string{typed_}) == without_digits(std::string{candidate})) return;
  std::size_t edits = 0;
  while (!within_edits(typed_, candidate, edits)) ++edits;
  if (const std::size_t score = 2 * edits + (likely ? 0 : 1); score < best_score_) {
    best_score_ = score;
    best_ = candidate;
  }
}

std::string NearMiss::suggestion(std::string_view otherwise) const {
  return best_.empty() ? std::string{otherwise} : "did you mean " + text::quoted(best_) + "?";
}

}  // namespace sagui::formula
