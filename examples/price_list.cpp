// Compiles one question, and asks it for a million products on two threads.
#include <array>
#include <cstdio>
#include <future>

#include "sagui/model.hpp"

namespace {

/// The sum of the prices of a range of products, whose costs and postage are made up from their numbers.
sagui::Number total_price(const sagui::CompiledGoal& price, int first, int end) {
  sagui::Number total;
  for (int product = first; product < end; ++product) {
    const std::array<sagui::Number, 2> row{sagui::Number{100 + product % 5000} / 100, product % 7};
    total = total + *price.ask(row).pieces.at(0).from->rational();
  }
  return total;
}

}  // namespace

int main() {
  constexpr int products = 1'000'000;
  try {
    const sagui::Model model{"profit: price * (1 - fee) - cost - postage\nfee: 20%\n"};
    const sagui::CompiledGoal price = model.compile_goal("profit = 2", "price", {"cost", "postage"});
    auto later_half = std::async(std::launch::async, total_price, price, products / 2, products);
    const sagui::Number total = total_price(price, 0, products / 2) + later_half.get();
    std::puts(sagui::to_text("mean price", total / products).c_str());
  } catch (const sagui::Error& error) {
    std::fputs(error.report().c_str(), stderr);
    return 2;
  }
}
