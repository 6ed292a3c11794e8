// Finds a Term's signs in a box as a person would: factor it, or see where it rises and falls.
//
// By Rolle's theorem, between two zeros of the derivative there is at most one of the term. The derivative is
// analysed in the same way, for as long as it gets simpler and a little longer. That settles any sum of
// powers or of exponentials out to infinity, where enclosures alone give only ∞ - ∞.
#pragma once

#include <cmath>

#include "algebra/box.hpp"
#include "algebra/signs.hpp"

namespace sagui::algebra {

class Analysis {
 public:
  explicit Analysis(Term term) : term_{std::move(term)} {}

  /// Nothing if the box must be halved first. What is derived for one box is kept for the next.
  std::optional<Signs> settle(const Box& box);

 private:
  enum class Method { unchosen, polynomial, product, factoring, slope };

  void choose_method();
  std::optional<Signs> as_product(const Box& box);
  std::optional<Signs> by_factoring(const Box& box);
  std::optional<Signs> by_slope(const Box& box);
  [[nodiscard]] std::optional<Signs> by_dominant_part(const Box& box) const;
  [[nodiscard]] std::optional<Signs> monotone(const Box& box, int direction) const;
  void add_factoring(const Factored& factored, int cost);

  Term term_;
  Method method_ = Method::unchosen;
  bool is_factored_ = false;
  int derivatives_left_ = 12;
  int setbacks_left_ = 2;           // derivatives that need not be simpler
  double weight_above_ = HUGE_VAL;  // of the term whose derivative this is
  Signs whole_line_;                // of a polynomial
  std::vector<Analysis> parts_;     // the factors; the two sides of each factoring; or the derivative
};

}  // namespace sagui::algebra
