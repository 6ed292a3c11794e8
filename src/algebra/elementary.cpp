#include "algebra/elementary.hpp"

#include <cmath>
#include <numbers>

namespace sagui::algebra {
namespace {

using number::Enclose;
using number::half;
using number::pi;
using T = const Term&;

RealSet closed(const Real& from, const Real& to) { return {false, {{from, true, true}, {to, true, false}}}; }
RealSet sines() { return closed(-1, 1); }
Term itself(T u) { return u; }
Term one(T /*u*/) { return 1; }

}  // namespace

constexpr Elementary exponential{.name = "exp",
                                 .value = number::exp,
                                 .enclosure = Enclose::exp,
                                 .estimate = [](double u) { return std::exp(u); },
                                 .derivative = [](T u) { return apply(exponential, u); },
                                 .same_sign = one,
                                 .inverse = number::ln,
                                 .range = positives,
                                 .undoing = "take logarithms"};

constexpr Elementary logarithm{.name = "ln",
                               .value = number::ln,
                               .enclosure = Enclose::ln,
                               .estimate = [](double u) { return std::log(u); },
                               .derivative = [](T u) { return power(u, -1); },
                               .same_sign = [](T u) { return u - 1; },
                               .domain = positives,
                               .inverse = number::exp,
                               .undoing = "raise e to each side"};

constexpr Elementary sine{.name = "sin",
                          .value = number::sin,
                          .enclosure = Enclose::sin,
                          .estimate = [](double u) { return std::sin(u); },
                          .derivative = [](T u) { return apply(cosine, u); },
                          .same_sign = nullptr};

constexpr Elementary cosine{.name = "cos",
                            .value = number::cos,
                            .enclosure = Enclose::cos,
                            .estimate = [](double u) { return std::cos(u); },
                            .derivative = [](T u) { return apply(sine, u) * -1; },
                            .same_sign = nullptr,
                            .lead = 1};

constexpr Elementary arcsine{.name = "asin",
                             .value = number::asin,
                             .enclosure = Enclose::asin,
                             .estimate = [](double u) { return std::asin(u); },
                             .derivative = [](T u) { return power(1 - u * u, -half()); },
                             .same_sign = itself,
                             .domain = sines,
                             .inverse = number::sin,
                             .range = [] { return closed(-pi() / 2, pi() / 2); },
                             .undoing = "take sines"};

constexpr Elementary arccosine{.name = "acos",
                               .value = number::acos,
                               .enclosure = Enclose::acos,
                               .estimate = [](double u) { return std::acos(u); },
                               .derivative = [](T u) { return arcsine.derivative(u) * -1; },
                               .same_sign = one,
                               .domain = sines,
                               .inverse = number::cos,
                               .range = [] { return closed(0, pi()); },
                               .falls = true,
                               .undoing = "take cosines"};

constexpr Elementary arctangent{
    .name = "atan",
    .value = number::atan,
    .enclosure = Enclose::atan,
    .estimate = [](double u) { return std::atan(u); },
    .derivative = [](T u) { return power(1 + u * u, -1); },
    .same_sign = itself,
    .inverse = [](const Real& angle) { return number::sin(angle) / number::cos(angle); },
    .range = [] { return RealSet{false, {{-pi() / 2, false, true}, {pi() / 2, false, false}}}; },
    .undoing = "take tangents"};

constexpr Elementary normal_distribution{
    .name = "normsdist",
    .value = number::normal,
    .enclosure = Enclose::normal,
    .estimate = [](double u) { return std::erfc(-u / std::numbers::sqrt2) / 2; },
    .derivative =
        [](T u) { return apply(exponential, u * u * Real{-half()}) * number::power(2 * pi(), -half()); },
    .same_sign = one,
    .range = [] { return set_of({0, 1}); }};

}  // namespace sagui::algebra
