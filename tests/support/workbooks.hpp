// Writes small workbooks. A cell is `5`, `'text`, `TRUE`, `#N/A`, or a formula such as `=A1*2`, which may end
// in
// `|` and its saved value. One that starts with `<` is the XML of its contents.
#pragma once

#include <zlib.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sagui::test {

using Parts = std::map<std::string, std::string>;
using Cells = std::vector<std::pair<std::string, std::string>>;
using Sheets = std::vector<std::pair<std::string, Cells>>;

/// A zip archive with nothing compressed.
inline std::string zipped(const Parts& parts) {
  std::string files;
  std::string directory;
  const auto bytes = [](std::size_t value, std::size_t count) {
    std::string little_endian;
    for (; little_endian.size() < count; value >>= 8) little_endian += static_cast<char>(value);
    return little_endian;
  };
  for (const auto& [path, text] : parts) {
    const std::string header =
        bytes(20, 10) + bytes(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()), 4) +
        bytes(text.size(), 4) + bytes(text.size(), 4) + bytes(path.size(), 4);
    directory.append("PK\1\2")
        .append(bytes(20, 2))
        .append(header)
        .append(bytes(0, 10))
        .append(bytes(files.size(), 4))
        .append(path);
    files.append("PK\3\4").append(header).append(path).append(text);
  }
  return files + directory + "PK\5\6" + bytes(0, 4) + bytes(parts.size(), 2) + bytes(parts.size(), 2) +
         bytes(directory.size(), 4) + bytes(files.size(), 6);
}

inline std::string xml_text(std::string_view text) {
  std::string xml;
  for (const char byte : text)
    xml += byte == '<' ? "&lt;" : byte == '&' ? "&amp;" : byte == '"' ? "&quot;" : std::string{byte};
  return xml;
}

inline std::string cell_xml(const std::string& address, std::string_view cell) {
  std::string inside{cell.starts_with('<') ? cell : ""};
  std::string_view value = inside.empty() ? cell : "";
  if (cell.starts_with('=')) {
    const std::size_t bar = std::min(cell.size(), cell.rfind('|'));
    inside = "<f>" + xml_text(cell.substr(1, bar - 1)) + "</f>";
    value = cell.substr(std::min(cell.size(), bar + 1));
  }
  const bool is_truth = value == "TRUE" || value == "FALSE";
  const std::string type = value.starts_with('\'')  ? "str"
                           : value.starts_with('#') ? "e"
                           : is_truth               ? "b"
                                                    : "n";
  if (!value.empty())
    inside += "<v>" +
              xml_text(is_truth ? (value == "TRUE" ? "1" : "0") : value.substr(type == "str" ? 1 : 0)) +
              "</v>";
  return "<row><c r=\"" + address + "\" t=\"" + type + "\">" + inside + "</c></row>";
}

inline std::string relationship(const std::string& id, const std::string& type, const std::string& target) {
  return "<Relationship Id=\"" + id +
         "\" Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + type +
         "\" Target=\"" + target + "\"/>";
}

/// `more` is XML for the workbook's part, and `links` for its relationships.
inline Parts parts_of(const Sheets& sheets, const std::string& more = {}, std::string links = {}) {
  Parts parts{{"_rels/.rels", "<Relationships>" + relationship("a", "officeDocument", "xl/workbook.xml") +
                                  "</Relationships>"}};
  std::string list;
  for (std::size_t number = 1; const auto& [name, cells] : sheets) {
    const std::string id = "sheet" + std::to_string(number++);
    list += "<sheet name=\"" + xml_text(name) + "\" r:id=\"" + id + "\"/>";
    links += relationship(id, "worksheet", id + ".xml");
    std::string& xml = parts["xl/" + id + ".xml"] = "<worksheet><sheetData>";
    for (const auto& [address, cell] : cells) xml += cell_xml(address, cell);
    xml += "</sheetData></worksheet>";
  }
  parts["xl/workbook.xml"] = "<workbook><sheets>" + list + "</sheets>" + more + "</workbook>";
  parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  return parts;
}

inline std::string workbook_of(const Cells& cells, const std::string& more = {}) {
  return zipped(parts_of({{"Sheet1", cells}}, more));
}

inline std::string defined_names(const Cells& names) {
  std::string xml = "<definedNames>";
  for (const auto& [name, formula] : names)
    xml += "<definedName name=\"" + name + "\">" + xml_text(formula) + "</definedName>";
  return xml + "</definedNames>";
}

}  // namespace sagui::test
