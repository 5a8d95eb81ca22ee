#pragma once

#include <string>
#include <string_view>

// Plain text, written so that it stays text inside XML, HTML and LaTeX.

namespace plumb {

/// Safe in an element or in an attribute. Bytes that are not UTF-8, and characters that XML forbids, become
/// U+FFFD.
std::string xml_text(std::string_view text);

/// For text mode, with no packages. Greek and mathematical signs become commands, and control characters
/// spaces. What pdflatex has no glyph for, such as Japanese, is left as it is.
std::string latex_text(std::string_view text);

/// "pdflatex", or "lualatex" if pdflatex cannot show all of this plain text.
std::string_view latex_engine(std::string_view text);

/// The lines that the preamble of a document with this plain text needs. They choose a font for what only
/// lualatex can show; pdflatex then still compiles it, with a warning and a box for each such character.
std::string latex_preamble(std::string_view text);

/// Of an address. A % that two hexadecimal digits do not follow stays as it is. tinygltf 2.7 keeps its own
/// private, and turns a plus sign into a space.
std::string percent_decoded(std::string_view uri);

}  // namespace plumb
