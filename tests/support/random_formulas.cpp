#include "support/random_formulas.hpp"

#include <algorithm>

namespace sagui::test {
namespace {

using Value = std::optional<mpq_class>;

mpq_class floor_of(const mpq_class& value) {
  mpz_class result;
  mpz_fdiv_q(result.get_mpz_t(), value.get_num_mpz_t(), value.get_den_mpz_t());
  return result;
}

mpq_class rounded(const std::string& kind, const mpq_class& value) {
  if (kind == "floor") return floor_of(value);
  if (kind == "ceil") return -floor_of(-value);
  return sgn(value) * floor_of(abs(value) + mpq_class{kind == "round" ? 1 : 0} / 2);
}

Value power(const mpq_class& base, long exponent) {
  if (exponent < 0 && base == 0) return std::nullopt;
  mpq_class result = 1;
  for (long step = 0; step < std::abs(exponent); ++step) result *= base;
  return exponent < 0 ? 1 / result : result;
}

Value apply(const std::string& kind, const mpq_class& left, const mpq_class& right, bool truncate) {
  if (kind == "+") return left + right;
  if (kind == "-") return left - right;
  if (kind == "*") return left * right;
  if (kind == "/" && right == 0) return std::nullopt;
  if (kind == "/") return truncate ? rounded("trunc", left / right) : left / right;
  if (kind == "min") return std::min(left, right);
  if (kind == "max") return std::max(left, right);
  if (kind == "abs") return abs(left);
  if (kind == "negate") return -left;
  if (kind == "tenths") return rounded("round", left * 10) / 10;
  return rounded(kind, left);
}

}  // namespace

mpq_class small_rational(std::mt19937& random) {
  const long numerator = static_cast<long>(random() % 13) - 6;
  return mpq_class{numerator} / (random() % 3 == 0 ? 1 + random() % 4 : 1);
}

RandomFormulas::RandomFormulas(std::mt19937& random, Shape shape) : formulas_{{"x"}} {
  const std::vector<std::string> kinds{"+",      "+",     "-",    "-",     "*",     "*",
                                       "/",      "/",     "min",  "max",   "abs",   "^",
                                       "negate", "floor", "ceil", "trunc", "round", "tenths"};
  std::vector<std::size_t> varying{0};
  for (std::size_t count = 1 + random() % 6; count > 0; --count) {
    Formula next{kinds[random() % (shape == Shape::shared ? 13 : kinds.size())], varying.back()};
    next.constant = static_cast<long>(random() % 6) - 2;
    if (shape == Shape::shared && random() % 2 == 0) {
      next.right = varying[random() % varying.size()];
    } else {
      next.right = formulas_.size();
      formulas_.push_back({"number", 0, 0, small_rational(random)});
    }
    const bool binary =
        next.kind == "min" || next.kind == "max" || (next.kind.size() == 1 && next.kind != "^");
    if (binary && random() % 2 == 0) std::swap(next.left, next.right);
    if (!binary) next.right = next.left;
    if (next.kind == "/" && formulas_[next.right].kind == "number" && formulas_[next.right].constant == 0)
      next.kind = "*";
    varying.push_back(formulas_.size());
    formulas_.push_back(next);
  }
  std::vector<std::string> lines;
  for (std::size_t index = 1; index < formulas_.size(); ++index)
    lines.push_back(name(index) + ": " + written(formulas_[index]) + '\n');
  std::ranges::shuffle(lines, random);
  for (const std::string& line : lines) text_ += line;
}

std::string RandomFormulas::name(std::size_t index) const {
  return index == 0 ? "x" : index + 1 == formulas_.size() ? "y" : 'f' + std::to_string(index);
}

std::string RandomFormulas::written(const Formula& formula) const {
  const std::string& kind = formula.kind;
  const std::string left = name(formula.left);
  // With a power rather than '/', so that --truncate leaves the constant alone.
  if (kind == "number")
    return formula.constant.get_num().get_str() + " * " + formula.constant.get_den().get_str() + "^-1";
  if (kind == "^") return left + " ^ " + formula.constant.get_str();
  if (kind.size() == 1) return left + ' ' + kind + ' ' + name(formula.right);
  if (kind == "min" || kind == "max") return kind + '(' + left + ", " + name(formula.right) + ')';
  if (kind == "negate") return '-' + left;
  return kind == "tenths" ? "round(" + left + ", 1)" : kind + '(' + left + ')';
}

std::optional<mpq_class> RandomFormulas::at(const mpq_class& x, bool truncate) const {
  std::vector<mpq_class> values;
  for (const Formula& formula : formulas_) {
    const Value value = formula.kind == "x"        ? x
                        : formula.kind == "number" ? formula.constant
                        : formula.kind == "^"
                            ? power(values[formula.left], formula.constant.get_num().get_si())
                            : apply(formula.kind, values[formula.left], values[formula.right], truncate);
    if (!value) return std::nullopt;
    values.push_back(*value);
  }
  return values.back();
}

}  // namespace sagui::test
