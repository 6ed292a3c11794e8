#include "formula/percentages.hpp"

#include "formula/lexer.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace sagui::formula {
namespace {

using text::format;
using text::quoted;

/// `factor` is 1, with any percentages added or taken away.
enum class Kind : std::uint8_t { unseen, amount, factor, percentage };

class Kinds {
 public:
  explicit Kinds(const Graph& graph) : graph_{graph}, kinds_{machine::Array<Kind>::zeros(graph.size())} {}

  Kind of(NodeId target) {
    // A node is an amount while its operands are looked at, which is also right for a cycle.
    for (path_.push_back(target); !path_.empty();) {
      const NodeId id = path_.back();
      if (kinds_[id] == Kind::unseen) kinds_[id] = Kind::amount;
      const Node& node = graph_[id];
      const bool is_sum = node.op == Op::add || node.op == Op::subtract;
      if ((is_sum || node.op == Op::negate || node.op == Op::copy) && descend(node.left)) continue;
      if (is_sum && descend(node.right)) continue;
      kinds_[id] = from_operands(id);
      path_.pop_back();
    }
    return kinds_[target];
  }

 private:
  bool descend(NodeId operand) {
    if (kinds_[operand] == Kind::unseen) path_.push_back(operand);
    return kinds_[operand] == Kind::unseen;
  }

  [[nodiscard]] Kind from_operands(NodeId id) const {
    const Node& node = graph_[id];
    switch (node.op) {
      case Op::number:
      case Op::numeral:
        if (graph_.numeral(id).ends_with('%')) return Kind::percentage;
        return node.number() == 1 && !node.defines_name ? Kind::factor : Kind::amount;  // a price may be 1
      case Op::copy: return kinds_[node.left];
      case Op::negate: return kinds_[node.left] == Kind::percentage ? Kind::percentage : Kind::amount;
      case Op::add:
      case Op::subtract: {
        const auto [lesser, greater] = std::minmax(kinds_[node.left], kinds_[node.right]);
        return greater == Kind::percentage ? lesser : Kind::amount;
      }
      default: return Kind::amount;
    }
  }

  const Graph& graph_;
  machine::Array<Kind> kinds_;
  std::vector<NodeId> path_;
};

/// `10%` as `0.10`, and a sum of percentages with `/ 100` for each sign.
std::string in_hundredths(std::string_view percentage, char mark) {
  if (percentage.find_first_not_of(std::string{"0123456789"} + mark) + 1 == percentage.size()) {
    std::string digits = "00" + std::string{percentage.substr(0, percentage.size() - 1)};
    const std::size_t point = std::min(digits.find(mark), digits.size());
    std::erase(digits, mark);
    digits.insert(point - 2, (point == 2 ? "0" : "") + std::string{mark});
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.find(mark) - 1));
  }
  std::string spelt;
  for (const char byte : percentage) spelt += byte == '%' ? std::string{" / 100"} : std::string{byte};
  return spelt;
}

}  // namespace

void erase_unambiguous(std::vector<PercentageSum>& sums, const Graph& graph) {
  if (sums.empty()) return;
  for (PercentageSum& sum : sums) {
    if (sum.other_side == no_node)
      sum.other_side = sum.percentage_is_left ? graph[sum.node].right : graph[sum.node].left;
  }
  Kinds kinds{graph};
  std::erase_if(sums,
                [&kinds](const PercentageSum& sum) { return kinds.of(sum.other_side) != Kind::amount; });
}

SyntaxError ambiguous_percentage(const Source& source, const PercentageSum& sum) {
  const Token sign = Lexer{source, sum.sign}.token();
  const auto side = [&source](Offset begin, Offset end) {
    const std::string_view part = text::skip_spaces({source.at(begin), source.at(end)});
    return part.substr(0, part.find_last_not_of(" \t") + 1);
  };
  std::string_view amount = side(sum.begin, sum.sign);
  std::string_view percentage = side(sign.end_offset(), sum.end);
  if (sum.percentage_is_left) std::swap(amount, percentage);
  const bool is_one_token = Lexer{source, source.offset_of(amount.data())}.token().size == amount.size();
  const char symbol = sign.kind == Token::plus ? '+' : '-';
  return {
      source.locate(sum.sign),
      format("{} a percentage is ambiguous: calculators and spreadsheets disagree on it",
             symbol == '+' ? "adding" : "taking away"),
      format("write {} to change it by that share, or {} for plain hundredths",
             quoted(format("{} * (1 {} {})", is_one_token ? std::string{amount} : format("({})", amount),
                           symbol, percentage)),
             quoted(format("{} {} {}", amount, symbol, in_hundredths(percentage, source.decimal_char()))))};
}

}  // namespace sagui::formula
