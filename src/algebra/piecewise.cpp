#include "algebra/piecewise.hpp"

#include <functional>

#include "algebra/inverse.hpp"
#include "algebra/term_zero.hpp"

namespace sagui::algebra {
namespace {

using Domain = StepFunction<Defined>;
using End = std::optional<Real>;

bool is_everywhere(const Domain& domain) { return domain.first == Defined::yes && domain.changes.empty(); }

Domain meet(const Domain& left, const Domain& right) {
  if (is_everywhere(left) || is_everywhere(right)) return is_everywhere(left) ? right : left;
  return merge(left, right, [](Defined a, Defined b) { return std::min(a, b); });
}

template <class Keep>
Domain where(const Signs& signs, const Keep& keep) {
  return transform(signs, [&](int sign) {
    return sign == unknown_sign ? Defined::undecided : keep(sign) ? Defined::yes : Defined::no;
  });
}

Domain where_known(const Signs& signs) {
  return where(signs, [](int) { return true; });
}

/// `formula(piece, sign)` where `keep(sign)`, and no value elsewhere.
template <class Keep, class Formula>
Piecewise by_sign(const Piecewise& function, const Signs& signs, const Keep& keep, const Formula& formula) {
  return {merge(function.pieces, signs,
                [&](const Smooth& piece, int sign) {
                  return sign != unknown_sign && keep(sign) ? Smooth{formula(piece, sign)} : Smooth{};
                }),
          meet(function.domain, where(signs, keep))};
}

bool any_sign(int /*sign*/) { return true; }

template <class Combine>
Piecewise combined(const Piecewise& left, const Piecewise& right, const Combine& combine) {
  return {merge(left.pieces, right.pieces, combine), meet(left.domain, right.domain)};
}

Signs signs_of(const RationalFunction& ratio, Wanted wanted) {
  if (ratio.is_constant()) return {ratio.intercept().sign(), {}};
  if (ratio.is_line()) {
    const int rising = ratio.slope().sign();
    return {-rising, {{-ratio.intercept() / ratio.slope(), 0, rising}}};
  }
  Signs above = signs_of(ratio.ratio()->numerator, wanted);
  if (wanted == Wanted::zeros) return above;
  return merge(above, signs_of(ratio.ratio()->denominator, wanted), std::multiplies{});
}

/// A rational function's signs are found along the whole line, and kept for the next piece that has it.
class SignFinder {
 public:
  explicit SignFinder(Wanted wanted) : wanted_{wanted} {}

  Signs inside(const Smooth& piece, const End& from, const End& to) {
    return piece.ratio() != nullptr ? clipped(of(*piece.ratio()), from, to)
                                    : signs_of(piece.term(), from, to);
  }
  int on(const Smooth& piece, const Real& point) {
    if (piece.ratio() == nullptr) return sign_at(piece.term(), point).value_or(unknown_sign);
    return piece.ratio()->is_constant() ? piece.ratio()->intercept().sign() : of(*piece.ratio()).at(point);
  }

 private:
  const Signs& of(const RationalFunction& ratio) {
    if (ratio != last_) signs_ = signs_of(last_ = ratio, wanted_);
    return signs_;
  }

  Wanted wanted_;
  RationalFunction last_;
  Signs signs_;
};

/// The point may have been found as the place where the piece reaches a jump, as at the kink of a cap.
Number rounded_at(const Smooth& piece, const Real& point, number::Rounding rounding) {
  const Real value = piece.at(point);
  const Number jump = number::rounded(2 * value, number::Rounding::half_away) / 2;
  const bool is_on_it = piece.ratio() == nullptr && sign_at(piece.term() - Real{jump}, point) == 0;
  return number::rounded(is_on_it ? jump : value, rounding);
}

/// From the value at one point, it looks for each jump up, and then for each down, until one is not reached.
StepFunction<Number> rounded_piece(const Smooth& piece, const End& from, const End& to,
                                   number::Rounding rounding) {
  constexpr int max_jumps = 300;
  if (const std::optional<Real> constant = piece.constant())
    return {number::rounded(*constant, rounding), {}};
  const Number start = number::rounded(piece.at(Box{from, to}.middle), rounding);
  StepFunction<Number> steps{start, {}};
  for (const int way : {1, -1}) {
    for (int count = 1;; ++count) {
      if (count > max_jumps) check_pieces(max_pieces + 1);
      const Jump jump = jump_to(way > 0 ? start + count : start - count + 1, rounding);
      const RealSet passed =
          transform(SignFinder{Wanted::signs}.inside(piece - Real{jump.at}, from, to), [&](int sign) {
            if (sign == unknown_sign)
              throw UnsupportedError{"cannot settle where this rounding jumps", {}, ErrorCode::undecidable};
            return sign == way || (sign == 0 && jump.goes_up == (way > 0));
          });
      if (is_empty(passed)) break;
      steps = merge(steps, passed,
                    [way](const Number& value, bool has_passed) { return value + (has_passed ? way : 0); });
    }
  }
  return steps;
}

}  // namespace

StepFunction<Smooth> Piecewise::masked() const {
  return merge(pieces, domain, [](const Smooth& piece, Defined defined) {
    return defined == Defined::yes ? piece : Smooth{};
  });
}

Piecewise restricted(Piecewise function, const RealSet& set) {
  function.domain = merge(function.domain, set,
                          [](Defined defined, bool inside) { return inside ? defined : Defined::no; });
  return function;
}

Piecewise operator+(const Piecewise& left, const Piecewise& right) {
  return combined(left, right, std::plus{});
}

Piecewise operator-(const Piecewise& left, const Piecewise& right) {
  return combined(left, right, std::minus{});
}

Piecewise operator*(const Piecewise& left, const Piecewise& right) {
  return combined(left, right, std::multiplies{});
}

Piecewise raised(const Piecewise& base, const Real& exponent) {
  const bool is_negative = number::sign_of(exponent) < 0;
  if (!number::is_integer(exponent)) {
    return by_sign(
        base, signs_of(base, Wanted::signs), [=](int sign) { return sign >= (is_negative ? 1 : 0); },
        [&](const Smooth& piece, int sign) { return sign > 0 ? piece.to_the(exponent) : Smooth{}; });
  }
  const auto raise = [&](const Smooth& piece) {
    return is_negative && piece == Smooth{} ? piece : piece.to_the(exponent);
  };
  if (!is_negative) return {transform(base.pieces, raise), base.domain};
  return {transform(base.pieces, raise),
          meet(base.domain, where(signs_of(base, Wanted::zeros), [](int sign) { return sign != 0; }))};
}

Piecewise raised(const Piecewise& base, const Piecewise& exponent) {
  if (const std::optional<Real> constant = exponent.constant()) {
    const Piecewise power = raised(base, number::undisguised(*constant));
    return {power.pieces, meet(power.domain, exponent.domain)};
  }
  Piecewise usual = applied(exponential, exponent * applied(logarithm, base));
  if (const std::optional<Real> constant = base.constant(); constant && *constant > 0) return usual;

  const Piecewise is_zero = compared(base, Relation::equal);
  const Piecewise at_zero = provided(is_zero, exponent);
  const Piecewise of_zero =
      provided(compared(at_zero, Relation::at_least), compared(at_zero, Relation::equal));

  const Piecewise is_negative = compared(base, Relation::less);
  const Piecewise at_negative = provided(is_negative, exponent);
  const Piecewise whole = rounded(at_negative, number::Rounding::down);
  const Piecewise points = provided(compared(at_negative - whole, Relation::equal), whole);
  const Piecewise of_negative =
      combined(base, {points.masked(), points.domain},
               [](const Smooth& piece, const Smooth& times) { return piece.to_the(*times.constant()); });
  return chosen(is_zero + is_negative, false, usual) + chosen(is_zero, true, of_zero) +
         chosen(is_negative, true, of_negative);
}

Piecewise applied(const Elementary& function, const Piecewise& argument) {
  Piecewise inside = argument;
  const RealSet domain = function.domain();
  for (const RealSet::Change& edge : domain.changes) {
    const int inward = edge.after ? 1 : -1;
    inside = by_sign(
        inside, signs_of(inside - constant_function(edge.at), Wanted::signs),
        [&](int sign) { return sign == inward || (sign == 0 && edge.on); },
        [&](const Smooth& piece, int sign) { return sign == 0 ? Smooth{edge.at} : piece; });
  }
  return {merge(inside.pieces, inside.domain,
                [&](const Smooth& piece, Defined defined) {
                  return defined == Defined::yes ? Smooth{apply(function, piece.term())} : Smooth{};
                }),
          inside.domain};
}

Piecewise absolute(const Piecewise& function) {
  return by_sign(function, signs_of(function, Wanted::signs), any_sign,
                 [](const Smooth& piece, int sign) { return sign < 0 ? -piece : piece; });
}

Piecewise positive_part(const Piecewise& function) {
  return by_sign(function, signs_of(function, Wanted::signs), any_sign,
                 [](const Smooth& piece, int sign) { return sign > 0 ? piece : Smooth{}; });
}

Piecewise compared(const Piecewise& function, Relation relation) {
  const Signs signs = signs_of(function, relation <= Relation::not_equal ? Wanted::zeros : Wanted::signs);
  return {transform(
              signs,
              [=](int sign) { return Smooth{Real{sign != unknown_sign && holds(relation, sign) ? 1 : 0}}; }),
          meet(function.domain, where_known(signs))};
}

Piecewise chosen(const Piecewise& test, bool when, const Piecewise& value) {
  const Signs signs = signs_of(test, Wanted::zeros);
  const RealSet taken = transform(signs, [when](int sign) { return (sign != 0) == when; });
  const Domain needed = merge(
      value.domain, taken, [](Defined defined, bool is_taken) { return is_taken ? defined : Defined::yes; });
  // Where it is unknown whether the value is taken, the lack of one does not decide.
  const Domain own = merge(needed, signs, [](Defined defined, int sign) {
    return sign == unknown_sign ? Defined::undecided : defined;
  });
  return {merge(value.pieces, taken,
                [](const Smooth& piece, bool is_taken) { return is_taken ? piece : Smooth{}; }),
          meet(test.domain, own)};
}

Piecewise provided(const Piecewise& test, const Piecewise& value) {
  const Domain passes = where(signs_of(test, Wanted::zeros), [](int sign) { return sign != 0; });
  return {value.pieces, meet(value.domain, meet(test.domain, passes))};
}

Piecewise has_value(const Piecewise& function) {
  return {transform(function.domain,
                    [](Defined defined) { return Smooth{Real{defined == Defined::yes ? 1 : 0}}; }),
          transform(function.domain,
                    [](Defined defined) { return defined == Defined::no ? Defined::yes : defined; })};
}

Piecewise rounded(const Piecewise& function, number::Rounding rounding) {
  const StepFunction<Number> steps = piece_by_piece(
      function.masked(),
      [=](const Smooth& piece, const End& from, const End& to) {
        return rounded_piece(piece, from, to, rounding);
      },
      [=](const Smooth& piece, const Real& point) { return rounded_at(piece, point, rounding); });
  return {transform(steps, [](const Number& value) { return Smooth{Real{value}}; }), function.domain};
}

Signs signs_of(const Piecewise& function, Wanted wanted) {
  number::work::spend(200 * (1 + function.pieces.changes.size()));
  // Only a Term needs its domain, and is costly outside it.
  const auto needed = [](const Smooth& piece, Defined defined) {
    return piece.ratio() != nullptr || defined == Defined::yes ? piece : Smooth{};
  };
  SignFinder finder{wanted};
  Signs signs = piece_by_piece(
      merge(function.pieces, function.domain, needed),
      [&](const Smooth& piece, const End& from, const End& to) { return finder.inside(piece, from, to); },
      [&](const Smooth& piece, const Real& point) { return finder.on(piece, point); });
  const auto is_undecided = [](const Domain::Change& change) {
    return change.on == Defined::undecided || change.after == Defined::undecided;
  };
  if (function.domain.first != Defined::undecided &&
      std::ranges::none_of(function.domain.changes, is_undecided))
    return signs;
  return merge(signs, function.domain,
               [](int sign, Defined defined) { return defined == Defined::undecided ? unknown_sign : sign; });
}

std::vector<Stretch> stretches_of(const Piecewise& function) {
  const auto cells = merge(function.pieces, function.domain, [](const Smooth& piece, Defined defined) {
    return std::pair{defined == Defined::yes ? piece : Smooth{}, defined};
  });
  std::vector<Stretch> stretches;
  SignFinder finder{Wanted::signs};
  for (std::size_t index = 0; index <= cells.changes.size(); ++index) {
    End from = index > 0 ? End{cells.changes[index - 1].at} : std::nullopt;
    const End to = index < cells.changes.size() ? End{cells.changes[index].at} : std::nullopt;
    if (const auto& [piece, defined] = cells.before(index); defined != Defined::no) {
      const Signs slopes =
          defined == Defined::yes ? finder.inside(piece.slope(), from, to) : Signs{unknown_sign, {}};
      for (std::size_t turn = 0; turn < slopes.changes.size(); ++turn) {
        const Real& at = slopes.changes[turn].at;
        stretches.push_back({{std::exchange(from, at), at}, piece, slopes.before(turn)});
        stretches.push_back({{at, at, true, true}, piece, 0});
      }
      stretches.push_back({{from, to}, piece, slopes.last()});
    }
    if (!to) break;
    if (const auto& [piece, defined] = cells.changes[index].on; defined != Defined::no)
      stretches.push_back({{to, to, true, true}, piece, defined == Defined::yes ? 0 : unknown_sign});
  }
  return stretches;
}

Answer preimage(const Piecewise& function, const RealSet& values) {
  // Going up through the set's ends, each flips the answer wherever the function reaches or passes it.
  RealSet points = all_reals_if(values.first);
  Domain domain = function.domain;
  for (std::size_t index = 0; index < values.changes.size(); ++index) {
    const RealSet::Change& end = values.changes[index];
    const bool flips_on = end.on != values.before(index);
    const bool flips_above = end.after != values.before(index);
    const Signs signs =
        signs_of(function - constant_function(end.at), flips_above ? Wanted::signs : Wanted::zeros);
    points = merge(points, signs, [=](bool inside, int sign) {
      return inside != (sign == 0 ? flips_on : sign > 0 && flips_above);
    });
    domain = meet(domain, where_known(signs));
  }
  return {
      merge(points, domain, [](bool inside, Defined defined) { return inside && defined == Defined::yes; }),
      transform(domain, [](Defined defined) { return defined == Defined::undecided; })};
}

}  // namespace sagui::algebra
