#include "workbook/xml.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "machine/context_scope.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"
#include "workbook/archive.hpp"

namespace sagui::workbook {
namespace {

constexpr std::size_t npos = std::string_view::npos;

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

void parse(pugi::xml_document& document, std::span<char> text, const std::string& path,
           unsigned more_options = 0) {
  constexpr std::size_t max_markup = 20'000'000;  // each costs about 60 bytes of tree
  std::size_t count = 0;
  const auto is_too_much = [&count](char byte) {
    return (byte == '<' || byte == '=') && ++count > max_markup;
  };
  if (text.size() > max_markup && std::ranges::any_of(text, is_too_much))
    throw LimitError{text::quoted(path) +
                     " passes the limit of 20 million tags and attributes outside its rows"};
  machine::check_cancelled();
  const pugi::xml_parse_result result =
      document.load_buffer_inplace(text.data(), text.size(),
                                   pugi::parse_default | pugi::parse_doctype | pugi::parse_ws_pcdata_single |
                                       pugi::parse_embed_pcdata | more_options);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc{};
  if (!result)
    throw damaged(text::format("the XML of {} is broken ({})", text::quoted(path), result.description()));
  if (!document.find_child([](Element node) { return node.type() == pugi::node_doctype; }).empty())
    throw damaged(text::quoted(path) + " declares a document type or entities, which the format forbids");
}

/// The first closing tag of that name, with whatever prefix it has.
std::string closing_tag(std::string_view text, std::string_view name) {
  for (std::size_t at = text.find("</"); at != npos; at = text.find("</", at + 2)) {
    const std::string_view start = text.substr(at, 64);
    const std::string_view tag = start.substr(0, start.find('>') + 1);
    if (tag.size() > 3 && without_prefix(tag.substr(2, tag.size() - 3)) == name) return std::string{tag};
  }
  return {};
}

}  // namespace

std::string_view name_of(Element element) { return without_prefix(element.name()); }

Element child(Element parent, std::string_view name) {
  return parent.find_child([name](Element each) { return name_of(each) == name; });
}

std::string_view attribute(Element element, std::string_view name) {
  return element
      .find_attribute([name](pugi::xml_attribute each) { return without_prefix(each.name()) == name; })
      .value();
}

Xml::Xml(std::string text, const std::string& path) : text_{std::move(text)} {
  parse(document_, text_, path);
}

void for_each_element(std::string text, const std::string& path, std::string_view list, std::string_view name,
                      const std::function<void(Element)>& visit) {
  constexpr std::size_t piece_size = 1 << 16;
  constexpr std::string_view cut = "sagui-cut";
  // Between its first closing tag and its last, the text is a run of whole elements, which may be cut at any.
  const std::string tag =
      text.size() > piece_size ? closing_tag(std::string_view{text}.substr(0, 256 * piece_size), name) : "";
  const std::size_t begin = tag.empty() ? text.size() : text.find(tag) + tag.size();
  const std::size_t end = tag.empty() ? text.size() : text.rfind(tag) + tag.size();
  const Xml outer{tag.empty() ? std::exchange(text, {})
                              : text::format("{}<{}/>{}", text.substr(0, begin), cut, text.substr(end)),
                  path};
  bool has_met_the_cut = tag.empty();
  for (const Element element : list.empty() ? outer.root() : child(outer.root(), list)) {
    if (name_of(element) == name) visit(element);
    if (has_met_the_cut || name_of(element) != cut) continue;
    has_met_the_cut = true;
    pugi::xml_document piece;
    for (std::size_t from = begin, to = 0; from < end; from = to) {
      to = std::min(end - tag.size(), text.find(tag, from + piece_size)) + tag.size();
      // pugixml overwrites a fragment's last byte, and still knows that it was '>'.
      parse(piece, std::span{text}.subspan(from, to - from), path, pugi::parse_fragment);
      for (const Element each : piece) {
        if (name_of(each) == name) visit(each);
      }
    }
  }
  if (!has_met_the_cut)
    throw damaged(text::format("{} has a '{}' out of its place", text::quoted(path), name));
}

}  // namespace sagui::workbook
