// The XML of a workbook's parts. Names are matched without their prefixes, which writers choose freely.
#pragma once

#include <functional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace sagui::workbook {

using Element = pugi::xml_node;

std::string_view name_of(Element element);
/// Null, or empty, if there is none.
Element child(Element parent, std::string_view name);
std::string_view attribute(Element element, std::string_view name);

class Xml {
 public:
  /// Errors call it `path`.
  Xml(std::string text, const std::string& path);

  [[nodiscard]] Element root() const { return document_.document_element(); }

 private:
  std::string text_;
  pugi::xml_document document_;
};

/// Visits the elements called `name` in the root's child `list`, or with none in the root. A tree takes
/// several times the memory of its text, so it is made for a few of them at a time.
void for_each_element(std::string text, const std::string& path, std::string_view list, std::string_view name,
                      const std::function<void(Element)>& visit);

}  // namespace sagui::workbook
