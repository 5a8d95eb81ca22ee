#include "figure/vector/svg.h"

#include <glm/common.hpp>

#include "figure/vector/artwork.h"
#include "figure/vector/decimals.h"
#include "text/escaping.h"

namespace plumb {
namespace {

/// Each step is relative, which is shorter, and is between rounded points, so that errors do not add up.
std::string path_data(const std::vector<std::vector<dvec2>>& paths, bool are_loops) {
  std::string data;
  for (const std::vector<dvec2>& path : paths) {
    const bool returns = path.size() > 3 && path.front() == path.back();
    dvec2 last(0);
    for (std::size_t i = 0; i + (returns ? 1 : 0) < path.size(); ++i) {
      const dvec2 at = glm::round(100.0 * path[i]) / 100.0;
      if (i < 2) data += i == 0 ? 'M' : 'l';
      for (const double step : {at.x - last.x, at.y - last.y}) {
        const std::string number = decimal(step);
        if (data.back() <= '9' && number.front() != '-') data += ' ';
        data += number;
      }
      last = at;
    }
    if (are_loops || returns) data += 'z';
  }
  return data;
}

std::string paint(std::string_view role, Rgba colour) {
  std::string text = fmt::format(R"( {}="#{}")", role, hex_of(colour));
  if (colour.a < 255) text += fmt::format(R"( {}-opacity="{}")", role, opacity_of(colour.a));
  return text;
}

std::string pen(Rgba colour, float width) {
  return fmt::format(R"({} stroke-width="{}")", paint("stroke", colour), decimal(width));
}

struct SvgWriter {
  Rgba canvas;

  std::string operator()(const Fill& fill) const {
    return fmt::format("<path{}{} d=\"{}\"/>\n", paint("fill", fill.colour),
                       fill.seal > 0 ? pen(fill.colour, fill.seal) : "", path_data(fill.loops, true));
  }

  std::string operator()(const Shading& shading) const {
    std::string group = fmt::format("<g opacity=\"{}\">\n", opacity_of(shading.alpha));
    for (const Fill& fill : shading.fills) group += (*this)(fill);
    return group + "</g>\n";
  }

  std::string operator()(const Lines& lines) const {
    std::string style = pen(lines.colour, lines.width);
    if (lines.round) style += R"( stroke-linecap="round")";
    if (lines.period > 0) {
      style += fmt::format(R"( stroke-dasharray="{} {}" stroke-dashoffset="{}")",
                           decimal(Lines::kDashShare * lines.period, 3),
                           decimal((1 - Lines::kDashShare) * lines.period, 3), decimal(lines.phase));
    }
    return fmt::format("<path{} d=\"{}\"/>\n", style, path_data(lines.paths, false));
  }

  std::string operator()(const Disc& disc) const {
    return fmt::format("<circle{} cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", paint("fill", disc.colour),
                       decimal(disc.centre.x), decimal(disc.centre.y), decimal(disc.radius));
  }

  std::string operator()(const Lettering& words) const {
    std::string style = paint("fill", words.colour);
    if (words.style.weight == Weight::Bold) style += R"( font-weight="600")";
    if (words.halo > 0) style += pen(canvas, words.halo);
    return fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\"{} xml:space=\"preserve\">{}</text>\n",
                       decimal(words.middle.x), decimal(words.middle.y), decimal(words.style.size), style,
                       xml_text(words.text));
  }
};

}  // namespace

std::string svg_of(const Picture& picture, Fonts& fonts, std::string_view title) {
  const Artwork artwork = artwork_of(picture, fonts);
  const std::string size =
      fmt::format(R"(width="{}" height="{}")", decimal(artwork.size.x), decimal(artwork.size.y));
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" {} viewBox="0 0 {} {}" fill="none" stroke-linejoin="round" )"
      R"(font-family="Inter, 'DejaVu Sans', sans-serif" text-anchor="middle" paint-order="stroke">)"
      "\n",
      size, decimal(artwork.size.x), decimal(artwork.size.y));
  if (!title.empty()) svg += fmt::format("<title>{}</title>\n", xml_text(title));
  // The inner element clips to the picture, even in a box of another shape.
  svg += fmt::format("<svg {0}>\n<rect {0}{1}/>\n", size, paint("fill", artwork.canvas));
  for (const ArtworkPart& part : artwork.parts) svg += std::visit(SvgWriter{artwork.canvas}, part);
  return svg + "</svg>\n</svg>\n";
}

}  // namespace plumb
