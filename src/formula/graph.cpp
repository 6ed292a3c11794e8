#include "formula/graph.hpp"

#include <unordered_set>

#include "formula/lexer.hpp"
#include "formula/near_miss.hpp"
#include "formula/operations.hpp"
#include "number/numeral.hpp"
#include "text/lines.hpp"

namespace sagui::formula {

std::vector<bool> Graph::used_nodes() const {
  std::vector<bool> used(size() + 1);  // the last stands for any operand that a node lacks
  const Nodes all = nodes();
  for (NodeId id = 0, none = size(); id < none; ++id) {
    const std::array<NodeId, 4> operands{none, none, all[id].left, all[id].right};
    used[operands[operand_count(all[id].op)]] = used[operands[operand_count(all[id].op) + 1]] = true;
  }
  return used;
}

NodeId Graph::find(std::string_view name) const {
  const std::string padded = std::string{name} + std::string(Source::padding, '\n');
  const Name scanned = scan_name(padded.data());
  if (!name.empty() && scanned.text == name) return find(scanned);
  return cells_ ? cells_->find(name) : no_node;
}

NodeId Graph::find(Name name) const {
  if (const NodeId cell = cells_ ? cells_->find(name.text) : no_node; cell != no_node) return cell;
  const NodeId defined = defined_.find(defined_.hash(key_of(name)),
                                       [&](NodeId id) { return same_name(text_of(id), name.text.data()); });
  if (defined != no_node) return defined;
  if (const auto used = missing_.find(normalised(name)); used != missing_.end()) return used->second;
  return base_ != nullptr ? base_->find(name) : no_node;
}

std::string Graph::numeral(NodeId id) const {
  const Node& node = (*this)[id];
  if (is_of_a_cell(id)) return cells_->formula(node, {});
  const Source& source = source_of(id);
  if (node.op == Op::numeral) return {source.at(node.left), node.right};
  const Lexer lexer{source, node.offset + node.to_operator};
  const bool has_text = lexer.token().kind == Token::number || lexer.token().kind == Token::date;
  return has_text ? std::string{lexer.text(lexer.token())} : node.number().to_string();
}

Number Graph::numeral_value(NodeId id) const {
  return is_of_a_cell(id) ? cells_->value((*this)[id])
                          : number::numeral_value(numeral(id), source_.decimal_char());
}

std::string_view Graph::lowered_from(NodeId id) const {
  if (is_of_a_cell(id)) return {};
  const Lexer lexer{source_of(id), (*this)[id].offset};
  const std::string_view name = lexer.text(lexer.token());
  const bool is_inside = !(*this)[id].has_name() && lexer.token().kind == Token::name &&
                         !same_letters(name, operation((*this)[id].op).spelling);
  return is_inside ? name : "";
}

std::string Graph::call_text(NodeId id, const std::function<std::string(NodeId)>& replace) const {
  if (is_of_a_cell(id)) return cells_->formula((*this)[id], replace);
  const Source& source = source_of(id);
  Lexer lexer{source, (*this)[id].offset + (*this)[id].to_operator};
  std::string text;
  Offset copied = lexer.token().offset;
  for (int depth = 0; lexer.token().kind != Token::end;) {
    const Token token = lexer.token();
    lexer.advance();
    const bool is_operand = token.kind == Token::name && lexer.token().kind != Token::open &&
                            *source.at(token.end_offset()) != '.';
    const NodeId operand = is_operand && replace ? find(lexer.text(token)) : no_node;
    const std::string replacement = operand != no_node ? replace(operand) : "";
    if (token.offset > copied) text += ' ';
    text += replacement.empty() ? lexer.text(token) : replacement;
    copied = token.end_offset();
    if (token.kind == Token::open) ++depth;
    if (token.kind == Token::close && --depth == 0) break;
  }
  return text;
}

std::vector<NodeId> Graph::names_used_by(NodeId id) const {
  const Nodes graph = nodes();
  std::vector<NodeId> used;
  std::vector<NodeId> pending;
  const auto open = [&](const Node& node) {
    if (operand_count(node.op) > 1) pending.push_back(node.right);
    if (operand_count(node.op) > 0) pending.push_back(node.left);
  };
  std::unordered_set<NodeId> opened;  // a lowered call uses its arguments more than once
  bool may_repeat = graph[id].op == Op::call;
  for (open(graph[id]); !pending.empty();) {
    const NodeId next = pending.back();
    pending.pop_back();
    may_repeat = may_repeat || graph[next].op == Op::call;
    if (may_repeat && !opened.insert(next).second) continue;
    graph[next].has_name() ? used.push_back(next) : open(graph[next]);
  }
  if (used.size() == 2 && used[0] == used[1]) used.pop_back();
  if (used.size() > 2) {
    std::unordered_set<NodeId> seen;
    std::erase_if(used, [&seen](NodeId name) { return !seen.insert(name).second; });
  }
  return used;
}

bool Graph::may_be_in_title(Offset offset) const {
  if (base_ != nullptr) return base_->may_be_in_title(offset);
  for (NodeId id = 0; id < size(); ++id) {
    if (nodes_[id].defines_name && nodes_[id].offset <= offset && words_of(name(id)).size() == 1)
      return false;
  }
  return true;
}

Location Graph::locate(NodeId id) const {
  if (is_of_a_cell(id)) return cells_->locate((*this)[id]);
  return source_of(id).locate((*this)[id].offset + (*this)[id].to_operator);
}

Location Graph::locate_use(NodeId user, NodeId used) const {
  if (is_of_a_cell(user) || is_of_a_cell(used)) return locate(user);
  const Source& source = source_of(user);
  Offset line = (*this)[user].offset;
  while (line > 0 && !text::is_line_end(*source.at(line - 1))) --line;
  for (Lexer lexer{source, line}; lexer.token().kind != Token::end; lexer.advance()) {
    const Token& token = lexer.token();
    if (token.kind == Token::name && same_name(source.at(token.offset), text_of(used))) {
      return source.locate(token.offset);
    }
  }
  return locate(user);
}

}  // namespace sagui::formula
