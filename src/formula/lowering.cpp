#include "formula/lowering.hpp"

#include "formula/operations.hpp"

namespace sagui::formula {

/// A part of a formula. Arithmetic on it adds nodes.
struct Part {
  Builder* builder;
  Offset offset;
  Operand operand;

  [[nodiscard]] Part number(int value) const {
    return {builder, offset, builder->add(number_node(value, offset))};
  }
  [[nodiscard]] Part pi() const { return {builder, offset, builder->add({.offset = offset, .op = Op::pi})}; }
  [[nodiscard]] Part then(Op op, const Part& right) const {
    return {builder, offset, builder->add(op, offset, operand, right.operand)};
  }
  [[nodiscard]] Part then(Op op, int right) const { return then(op, number(right)); }
  [[nodiscard]] Part then(Op op) const { return {builder, offset, builder->add(op, offset, operand)}; }
  [[nodiscard]] Part then(std::string_view function) const {
    return then(op_of(find_rows(function).front()));
  }

  Part operator+(const auto& right) const { return then(Op::add, right); }
  Part operator-(const auto& right) const { return then(Op::subtract, right); }
  Part operator*(const auto& right) const { return then(Op::multiply, right); }
  Part operator/(const auto& right) const { return then(Op::ratio, right); }
  Part operator-() const { return then(Op::negate); }
};

class Arguments {
 public:
  Arguments(Builder& builder, Offset offset, std::span<const Operand> operands)
      : origin{&builder, offset, {}}, operands_{operands} {}

  [[nodiscard]] std::size_t size() const { return operands_.size(); }
  /// One that is left out is 0.
  Part operator[](std::size_t index) const {
    return index < size() ? Part{origin.builder, origin.offset, operands_[index]} : origin.number(0);
  }

  const Part origin;

 private:
  std::span<const Operand> operands_;
};

namespace {

using A = const Arguments&;
using P = const Part&;

Part choose(P test, P if_true, P if_false) {
  const Part first = test.then(Op::when, if_true);
  return first.then(Op::either, test.then(Op::unless, if_false));
}
Part truth(P test) { return test.then(Op::when, 1); }
Part untruth(P test) { return test.then(Op::unless, 1); }

/// A later test need have no value once an earlier one has decided.
Part all_of(A a) {
  Part rest = truth(a[a.size() - 1]);
  for (std::size_t index = a.size() - 1; index-- > 0;) rest = a[index].then(Op::when, rest);
  return rest;
}

Part any_of(A a) {
  Part none = untruth(a[a.size() - 1]);
  for (std::size_t index = a.size() - 1; index-- > 0;) none = a[index].then(Op::unless, none);
  return untruth(none);
}

Part sum(A a) {
  Part total = a[0];
  for (std::size_t index = 1; index < a.size(); ++index) total = total + a[index];
  return total;
}

Part log_to_base(P value, P base) {
  const Part above = value.then("ln");
  return above / base.then("ln");
}

/// A positive number has no multiple of a negative step, and 0 is a multiple of anything.
Part multiple(P value, P step, std::string_view rounding) {
  const Part backward = step.then(Op::less, 0);
  const Part allowed = untruth(backward.then(Op::when, value.then(Op::greater, 0)));
  const Part rounded = allowed.then(Op::provided, (value / step).then(rounding) * step);
  return choose(step, rounded, rounding == "ceil" ? step : untruth(value).then(Op::provided, 0));
}

Part net_present_value(A a) {
  const Part growth = a[0] + 1;
  Part total = a[1] / growth;
  for (int period = 2; static_cast<std::size_t>(period) < a.size(); ++period)
    total = total + a[static_cast<std::size_t>(period)] / growth.then(Op::power, period);
  return total;
}

/// `value * (1 + rate)` if the optional argument says that payments are in advance, and so earn a period
/// more.
Part with_lead(P value, A a, std::size_t type) {
  return type < a.size() ? value * (a[type].then(Op::when, a[0]) + 1) : value;
}

/// The five money functions solve one equation, in which the rate is their first argument:
/// `present * growth + payment * (growth - 1) / rate + future = 0`.
struct Annuity {
  Annuity(A a, P its_periods, std::size_t type)
      : rate{a[0]},
        periods{its_periods},
        growth{(rate + 1).then(Op::power, periods)},
        gain{with_lead(growth - 1, a, type)} {}

  [[nodiscard]] Part payment(P present, P future) const {
    const Part usual = -(present * growth + future) * rate / gain;
    return choose(rate, usual, -(present + future) / periods);
  }
  [[nodiscard]] Part present(P payment, P future) const {
    const Part usual = -(payment * gain / rate + future) / growth;
    return choose(rate, usual, -(payment * periods + future));
  }
  [[nodiscard]] Part future(P payment, P present) const {
    const Part grown = -present * growth;
    const Part usual = grown - payment * gain / rate;
    return choose(rate, usual, -(payment * periods + present));
  }

  Part rate;
  Part periods;
  Part growth;
  Part gain;
};

Part periods(A a) {
  const Part payment = with_lead(a[1], a, 4);
  const Part at_first = payment + a[2] * a[0];
  const Part growth = (payment - a[3] * a[0]) / at_first;
  const Part with_interest = log_to_base(growth, a[0] + 1);
  return choose(a[0], with_interest, -((a[2] + a[3]) / a[1]));
}

/// One period's interest, or with `principal` the rest of its payment.
Part share_of_payment(A a, bool principal) {
  const Part present = a[3];
  const Part in_advance = a[5];
  const Part payment = Annuity{a, a[2], 5}.payment(present, a[4]);
  const Part owed = Annuity{a, a[1] - 1, 5}.future(payment, present) * a[0];
  const Part accrued = owed / with_lead(a.origin.number(1), a, 5);
  const Part interest = in_advance.then(Op::when, a[1].then(Op::equal, 1)).then(Op::unless, accrued);
  const Part has_begun = a[1].then(Op::at_least, 1);
  return has_begun.then(Op::when, a[1].then(Op::at_most, a[2]))
      .then(Op::provided, principal ? payment - interest : interest);
}

Part standard_normal(A a) {
  const Part density = (a[0].then(Op::power, 2) / -2).then("exp");
  const Part scaled = density / (a[0].pi() * 2).then("sqrt");
  return choose(a[1], a[0].then("normsdist"), scaled);
}

constexpr Lowering lowering_table[] = {
    {"power", 2, 2, [](A a) { return a[0].then(Op::power, a[1]); }},
    {"log", 2, 2, [](A a) { return log_to_base(a[0], a[1]); }, "x, base",
     "both must be positive, and the base must not be 1"},
    {"log10", 1, 1, [](A a) { return log_to_base(a[0], a.origin.number(10)); }, {}, "it must be positive"},
    {"log2", 1, 1, [](A a) { return log_to_base(a[0], a.origin.number(2)); }, {}, "it must be positive"},

    {"pi", 0, 0, [](A a) { return a.origin.pi(); }},
    {"tan",
     1,
     1,
     [](A a) {
       const Part sine = a[0].then("sin");
       return sine / a[0].then("cos");
     },
     {},
     "a right angle has no tangent"},
    {"radians", 1, 1, [](A a) { return a[0] * (a.origin.pi() / 180); }},
    {"degrees", 1, 1, [](A a) { return a[0] / (a.origin.pi() / 180); }},

    {"sum", 1, any_number, sum},
    {"average", 1, any_number, [](A a) { return sum(a) / static_cast<int>(a.size()); }},
    {"norm.s.dist", 2, 2, standard_normal, "z, cumulative"},

    {"if", 3, 3, [](A a) { return choose(a[0], a[1], a[2]); }, "test, value if true, value if false", {}, 1},
    {"and", 1, any_number, all_of, {}, {}, any_number},
    {"or", 1, any_number, any_of, {}, {}, any_number},
    {"not", 1, 1, [](A a) { return untruth(a[0]); }, {}, {}, 1},
    {"true", 0, 0, [](A a) { return a.origin.number(1); }},
    {"false", 0, 0, [](A a) { return a.origin.number(0); }},

    {"mod",
     2,
     2,
     [](A a) { return a[0] - (a[0] / a[1]).then("floor") * a[1]; },
     {},
     "the divisor must not be 0"},
    {"floor", 2, 2, [](A a) { return multiple(a[0], a[1], "floor"); }, "x, [step]",
     "a positive number needs a positive step"},
    {"ceiling", 2, 2, [](A a) { return multiple(a[0], a[1], "ceil"); }, "x, [step]",
     "a positive number needs a positive step"},

    {"pmt", 3, 5, [](A a) { return Annuity{a, a[1], 4}.payment(a[2], a[3]); }, "rate, nper, pv, [fv], [type]",
     "nper must not be 0"},
    {"pv", 3, 5, [](A a) { return Annuity{a, a[1], 4}.present(a[2], a[3]); },
     "rate, nper, pmt, [fv], [type]"},
    {"fv", 3, 5, [](A a) { return Annuity{a, a[1], 4}.future(a[2], a[3]); }, "rate, nper, pmt, [pv], [type]"},
    {"nper", 3, 5, periods, "rate, pmt, pv, [fv], [type]",
     "the payment must cover the interest, and money paid out is negative"},
    {"npv", 2, any_number, net_present_value, "rate, value, ..."},
    {"ipmt", 4, 6, [](A a) { return share_of_payment(a, false); }, "rate, period, nper, pv, [fv], [type]",
     "the period must be from 1 to nper"},
    {"ppmt", 4, 6, [](A a) { return share_of_payment(a, true); }, "rate, period, nper, pv, [fv], [type]",
     "the period must be from 1 to nper"},
};

}  // namespace

constexpr std::span<const Lowering> lowerings = lowering_table;

Operand lower(const Lowering& lowering, Builder& builder, Offset name, std::span<const Operand> arguments) {
  return lowering.formula({builder, name, arguments}).operand;
}

}  // namespace sagui::formula
