// The library does not know the command's options, so the advice to use one is added here.
#pragma once

#include "sagui/dojo.hpp"
#include "sagui/error.hpp"

namespace sagui::cli {

Error with_hint(Error error);
dojo::Report with_hints(dojo::Report report);

}  // namespace sagui::cli
