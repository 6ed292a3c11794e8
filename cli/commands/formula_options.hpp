// What the four commands on formula files share.
#pragma once

#include "command.hpp"
#include "sagui/model.hpp"

namespace sagui::cli {

Option sheet_option();
/// A command's own options, and then --set, --decimal, --truncate and --no-limit.
std::vector<Option> with_file_options(std::vector<Option> own);
/// A command's own options, and then those, --explain, --json, --digits and --exact.
std::vector<Option> with_answer_options(std::vector<Option> own);
/// A command's own options, and then those, --rows, --vary, --places, --percent and --sheet.
std::vector<Option> with_table_options(std::vector<Option> own);

/// Whether a lone operand is a file, rather than a formula.
bool names_a_file(const std::string& operand);
/// For a lone operand that failed as a formula: if it looks like a path, throws the error of opening it.
void blame_a_missing_file(const std::string& operand);

Model model_without_a_file(const Arguments& arguments);
/// Reads the first operand, or standard input without one, and tells its notes.
Model read_model(const Arguments& arguments);

Style style_of(const Arguments& arguments);
Format format_of(const Arguments& arguments);
/// Read by the rules of the model's file.
std::optional<Number> number_option(const Arguments& arguments, std::string_view option, const Model& model);

/// Where --explain goes: standard output, unless that must stay JSON.
Writer explanation_writer(const Arguments& arguments);

}  // namespace sagui::cli
