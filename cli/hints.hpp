// The library does not know the command's options, so the advice to use one is added here.
#pragma once

#include "sagui/dojo.hpp"
#include "sagui/error.hpp"

namespace sagui::cli {

Error with_hint(Error error);
dojo::Report with_hints(dojo::Report report);

/// Says how to give the input to a solution that did not read it: under the name that it was `found` to open,
/// or under another than it was `given`.
void advise_on_input(dojo::Fault& fault, const std::optional<std::string>& found,
                     const std::optional<std::string>& given);

}  // namespace sagui::cli
