#include "support/random_reals.hpp"

#include <cmath>

namespace sagui::test {
namespace {

constexpr mp_bitcnt_t precision = 1500;

mpf_class wide(const mpf_class& value) { return {value, precision}; }

/// The sum of terms, each of which is `ratio(k)` times the one before.
template <class Ratio>
mpf_class series(mpf_class term, const Ratio& ratio) {
  mpf_class sum = wide(term);
  for (long k = 1; k < 20 || abs(term) > 1e-300; ++k) sum += term = wide(term * ratio(k));
  return sum;
}

mpf_class exponential(const mpf_class& x) {
  return series(wide(1), [&](long k) { return wide(x / k); });
}
mpf_class sine(const mpf_class& x) {
  return series(x, [&](long k) { return wide(-x * x / (2 * k * (2 * k + 1))); });
}
mpf_class arctangent(const mpf_class& x) {
  if (abs(x) > 0.1) return wide(2 * arctangent(wide(x / (1 + sqrt(1 + x * x)))));
  return series(x, [&](long k) { return wide(-x * x * (2 * k - 1) / (2 * k + 1)); });
}
mpf_class logarithm(const mpf_class& x) {
  if (abs(x - 1) > 0.1) return wide(2 * logarithm(wide(sqrt(x))));
  const mpf_class y = wide((x - 1) / (x + 1));
  return wide(2 * series(y, [&](long k) { return wide(y * y * (2 * k - 1) / (2 * k + 1)); }));
}

}  // namespace

RandomReal::RandomReal(std::mt19937& random, int depth, bool has_jumps)
    : tenths_{static_cast<int>(random() % 59) - 19} {
  const std::vector<std::string> unary{"exp",  "ln",        "sqrt", "sin", "cos",  "atan",  "asin",
                                       "acos", "normsdist", "abs",  "^2",  "^1.5", "floor", "round"};
  const std::vector<std::string> binary{"+", "+", "-", "-", "*", "*", "/", "max", "if"};
  if (depth == 0) {
    kind_ = random() % 3 == 0 ? "number" : "x";
    return;
  }
  const bool is_unary = random() % 5 < 2;
  kind_ = is_unary ? unary[random() % (unary.size() - (has_jumps ? 0 : 2))]
                   : binary[random() % (binary.size() - (has_jumps ? 0 : 1))];
  operands_.emplace_back(random, depth - 1, has_jumps);
  if (!is_unary)
    operands_.emplace_back(random, static_cast<int>(random() % static_cast<unsigned>(depth)), has_jumps);
}

std::string RandomReal::text() const {
  const std::string number = '(' + std::to_string(tenths_) + "/10)";
  if (operands_.empty()) return kind_ == "x" ? kind_ : number;
  const std::string a = operands_.front().text();
  const std::string b = operands_.back().text();
  if (kind_ == "if") return "if(x < " + number + ", " + a + ", " + b + ')';
  if (kind_[0] == '^') return "((" + a + ')' + kind_ + ')';
  if (kind_.size() == 1) return '(' + a + ' ' + kind_ + ' ' + b + ')';
  return kind_ + '(' + a + (operands_.size() > 1 ? ", " + b : "") + ')';
}

long double RandomReal::at(long double x) const {
  if (operands_.empty()) return kind_ == "x" ? x : tenths_ / 10.0L;
  if (kind_ == "if") return operands_[x < tenths_ / 10.0L ? 0 : 1].at(x);
  const long double a = operands_[0].at(x);
  const long double b = operands_.size() > 1 ? operands_[1].at(x) : 0;
  if (!std::isfinite(a) || !std::isfinite(b)) return NAN;
  if (kind_.size() == 1)
    return kind_ == "+" ? a + b : kind_ == "-" ? a - b : kind_ == "*" ? a * b : b == 0 ? NAN : a / b;
  if (kind_ == "max") return std::max(a, b);
  if (kind_ == "exp") return std::exp(a);
  if (kind_ == "ln") return a > 0 ? std::log(a) : NAN;
  if (kind_ == "sqrt") return std::sqrt(a);
  if (kind_ == "sin") return std::sin(a);
  if (kind_ == "cos") return std::cos(a);
  if (kind_ == "atan") return std::atan(a);
  if (kind_ == "asin") return std::asin(a);
  if (kind_ == "acos") return std::acos(a);
  if (kind_ == "normsdist") return std::erfc(-a / std::sqrt(2.0L)) / 2;
  if (kind_ == "floor") return std::floor(a);
  if (kind_ == "round") return std::round(a);
  return kind_ == "abs" ? std::abs(a) : kind_ == "^2" ? a * a : a * std::sqrt(a);
}

std::optional<mpf_class> RandomReal::precisely_at(const mpq_class& x) const {
  if (operands_.empty()) return kind_ == "x" ? mpf_class{x, precision} : wide(wide(tenths_) / 10);
  const std::optional<mpf_class> first = operands_.front().precisely_at(x);
  const std::optional<mpf_class> second = operands_.size() > 1 ? operands_.back().precisely_at(x) : first;
  if (!first || !second || abs(*first) > 25) return std::nullopt;
  const mpf_class& a = *first;
  const mpf_class& b = *second;
  const mpf_class right_angle = wide(2 * arctangent(wide(1)));
  if (kind_ == "+" || kind_ == "-") return kind_ == "+" ? wide(a + b) : wide(a - b);
  if (kind_ == "*" || kind_ == "^2") return wide(a * b);
  if (kind_ == "/") return abs(b) < 1e-20 ? std::nullopt : std::optional{wide(a / b)};
  if (kind_ == "max" || kind_ == "abs") return kind_ == "max" ? std::max(a, b) : wide(abs(a));
  if (kind_ == "exp") return exponential(a);
  if (kind_ == "sin" || kind_ == "cos") return sine(kind_ == "sin" ? a : wide(a + right_angle));
  if (kind_ == "atan") return arctangent(a);
  if (kind_ == "normsdist") {
    const mpf_class sum = series(a, [&](long k) { return wide(a * a / (2 * k + 1)); });
    return wide(0.5 + sum / exponential(wide(a * a / 2)) / sqrt(4 * right_angle));
  }
  if (kind_ == "asin" || kind_ == "acos") {
    if (abs(a) > 0.999) return std::nullopt;
    const mpf_class angle = arctangent(wide(a / sqrt(1 - a * a)));
    return kind_ == "asin" ? angle : wide(right_angle - angle);
  }
  if (a < 1e-20) return std::nullopt;
  return kind_ == "ln" ? logarithm(a) : kind_ == "sqrt" ? wide(sqrt(a)) : wide(a * sqrt(a));
}

}  // namespace sagui::test
