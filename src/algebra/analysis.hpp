// Finds a Term's signs in a box as a person would: rewrite it, or see where it rises and falls.
//
// By Rolle's theorem, between two zeros of the derivative there is at most one of the term. The derivative is
// analysed in the same way, for as long as it gets simpler and a little longer. That settles any sum of
// powers or of exponentials out to infinity, where enclosures alone give only ∞ - ∞.
#pragma once

#include <array>
#include <cmath>

#include "algebra/box.hpp"
#include "algebra/rewrite.hpp"
#include "algebra/signs.hpp"

namespace sagui::algebra {

class Analysis {
 public:
  explicit Analysis(Term term) : term_{std::move(term)} {}

  /// Nothing if the box must be halved first. What is derived for one box is kept for the next.
  /// It tries no further rewriting once it has spent that many times what enclosing the term takes.
  std::optional<Signs> settle(const Box& box, std::uint64_t times, bool is_thorough);

 private:
  /// A box is tried with the factorings alone, and then perhaps with the rarer ways first.
  struct Effort {
    number::work::Share share;
    bool is_thorough;
    std::uint64_t for_each_way = 0;  // at the top, so that one factoring cannot starve the other
  };
  enum class Method { unchosen, polynomial, product, rewriting, slope };

  /// One rewriting, whose parts' signs give the term's. In this order they are tried.
  struct Way {
    enum Kind { logarithms, radical, function_alone, lighter_factoring, other_factoring, none } kind;
    std::vector<Analysis> parts = {};
    int index = 0;  // of a radical
  };

  std::optional<Signs> settle(const Box& box, const Effort& effort);
  std::optional<Signs> settle(const Box& box, const number::Bounds& range, const Effort& effort);
  void choose_method();
  [[nodiscard]] Way make_way(Way::Kind kind) const;
  [[nodiscard]] Analysis derived(Term term, int setbacks) const;
  std::optional<Signs> as_product(const Box& box, const Effort& effort);
  static std::optional<Signs> by_way(Way& way, const Box& box, const Effort& effort);
  std::optional<Signs> by_slope(const Box& box, const Effort& effort);
  [[nodiscard]] std::optional<Signs> by_dominant_part(const Box& box) const;
  static std::optional<Signs> wave_signs(const Atom& wave, const Box& box, const Effort& effort);

  Term term_;
  Method method_ = Method::unchosen;
  bool is_factored_ = false;
  int depth_left_ = 12;
  int setbacks_left_ = 2;             // derivatives that need not be simpler
  double weight_above_ = HUGE_VAL;    // of the term whose derivative this is
  Signs whole_line_;                  // of a polynomial
  std::vector<Analysis> parts_;       // the factors, or the derivative
  std::vector<Factored> factorings_;  // the lighter first
  std::array<std::optional<Way>, Way::none> ways_;
};

}  // namespace sagui::algebra
