#include "formula/graph.hpp"

#include "formula/lexer.hpp"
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
  return !name.empty() && scanned.text == name ? find(scanned) : no_node;
}

NodeId Graph::find(Name name) const {
  const NodeId defined = defined_.find(defined_.hash(key_of(name)),
                                       [&](NodeId id) { return same_name(text_of(id), name.text.data()); });
  if (defined != no_node) return defined;
  if (const auto used = missing_.find(normalised(name)); used != missing_.end()) return used->second;
  return base_ != nullptr ? base_->find(name) : no_node;
}

std::string_view Graph::numeral(NodeId id) const {
  const Node& node = (*this)[id];
  const Source& source = source_of(id);
  const std::string_view rest =
      source.from(source.at(node.op == Op::numeral ? node.left : node.offset + node.to_operator));
  return rest.substr(0, number::numeral_size(rest));
}

Location Graph::locate(NodeId id) const {
  return source_of(id).locate((*this)[id].offset + (*this)[id].to_operator);
}

Location Graph::locate_use(NodeId user, NodeId used) const {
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
