#include "platform/interface.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "platform/field_text.h"
#include "platform/imgui_versions.h"
#include "platform/services.h"
#include "text/utf8.h"

namespace plumb {
namespace {

/// Those beyond ASCII that text fields have held. It is global, as ImGui's font is.
std::set<char32_t>& field_characters() {
  static std::set<char32_t> characters;
  return characters;
}

/// The one grid of cells on the screen. It is global, as ImGui's draw lists are.
struct Chart {
  std::vector<std::uint8_t> cells;
  int side = 0;
  int colours = 0;
  bool is_uploaded = true;
  /// Which repeat of the texture is drawn. It differs from that of the last upload, so that the renderer
  /// redraws the chart and not every panel.
  bool is_odd = false;

  /// A square for each colour, one under another, which covers the cells of that colour.
  [[nodiscard]] std::vector<std::uint8_t> mask() const {
    std::vector<std::uint8_t> coverage(cells.size() * static_cast<std::size_t>(colours));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (std::cmp_less(cells[i], colours)) coverage[cells[i] * cells.size() + i] = 255;
    }
    return coverage;
  }
};

Chart& chart() {
  static Chart shown;
  return shown;
}

enum class ClipboardUser : std::uint8_t { Program, OneLineField, TextArea };

ClipboardUser& clipboard_user() {
  static ClipboardUser user = ClipboardUser::Program;
  return user;
}

const char* clipboard_text() {
  static std::string held;
  held = read_clipboard().value_or("");
  if (clipboard_user() == ClipboardUser::Program) return held.c_str();
  // ImGui drops a tab or line break that a field cannot take, which would join two numbers into one.
  std::ranges::replace(held, '\t', ' ');
  for (std::size_t at = held.find('\r'); at != std::string::npos; at = held.find('\r', at + 1)) {
    if (held[at + 1] != '\n') held[at] = '\n';
  }
  if (clipboard_user() == ClipboardUser::OneLineField) {
    held.erase(held.find_last_not_of("\r\n") + 1);
    std::ranges::replace(held, '\n', ' ');
  }
  held = to_field_text(held);
  return held.c_str();
}

void set_clipboard_text(const char* text) {
  write_clipboard(clipboard_user() == ClipboardUser::Program ? text : from_field_text(text));
}

/// What it stands for, from the program's own atlas.
FieldGlyph glyph_for(char32_t stand_in, TextStyle style, Fonts& fonts) {
  std::string text;
  append_character(text, stand_in);
  text = valid_utf8(from_field_text(text));
  FieldGlyph glyph{static_cast<ImWchar>(stand_in), 1, 1, {0, 0}, std::round(fonts.width(text, style)), {0}};
  const std::vector<GlyphQuad> quads = fonts.place(text, style, 0, 0);
  if (quads.empty() || quads[0].width * quads[0].height == 0) return glyph;
  const GlyphQuad& quad = quads[0];
  glyph = {glyph.character, quad.width, quad.height, {quad.x, quad.y}, glyph.advance, {}};
  for (std::ptrdiff_t y = quad.atlas_y; y < quad.atlas_y + quad.height; ++y) {
    const auto row = fonts.atlas().pixels.begin() + y * fonts.atlas().side + quad.atlas_x;
    glyph.coverage.insert(glyph.coverage.end(), row, row + quad.width);
  }
  return glyph;
}

PixelRect clip_of(const ImDrawCmd& command) {
  const ImVec4& r = command.ClipRect;
  return {static_cast<int>(r.x), static_cast<int>(r.y), static_cast<int>(r.z - r.x),
          static_cast<int>(r.w - r.y)};
}

/// Shapes first and then glyphs, so that a panel takes two draw calls instead of two for each row.
void add_list(const ImDrawList& list, MaskMesh& mesh) {
  auto& [vertices, indices, batches] = mesh;
  const auto base = static_cast<std::uint32_t>(vertices.size());
  for (const ImDrawVert& v : list.VtxBuffer)
    vertices.push_back({{v.pos.x, v.pos.y}, {v.uv.x, v.uv.y}, std::bit_cast<Rgba>(v.col)});
  for (const Mask mask : {Mask::Chart, Mask::Interface, Mask::Glyphs}) {
    for (const ImDrawCmd& command : list.CmdBuffer) {
      if (command.ElemCount == 0 || imgui_mask_of(command) != mask) continue;
      if (batches.empty() || batches.back().mask != mask || batches.back().clip != clip_of(command)) {
        batches.push_back({mask, clip_of(command), indices.size(), 0});
      }
      for (unsigned i = 0; i < command.ElemCount; ++i) {
        indices.push_back(base + command.VtxOffset + list.IdxBuffer[static_cast<int>(command.IdxOffset + i)]);
      }
      batches.back().index_count += command.ElemCount;
    }
  }
}

}  // namespace

Interface::Interface(Renderer& renderer, Fonts& fonts) : renderer_(renderer), fonts_(fonts) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // Blinking would need frames at rest.
  io.KeyRepeatDelay = 1e9F;               // The system repeats keys, at the user's own rate.
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  imgui_map_keys();
  imgui_use_clipboard(clipboard_text, set_clipboard_text);
}

Interface::~Interface() {
  free_pointer_shapes();
  ImGui::DestroyContext();
}

/// ImGui's own font serves only text fields. Everything else is drawn from the
/// glyph atlas.
void Interface::load_font(float scale) {
  static constexpr std::array<ImWchar, 3> kAscii{0x20, 0x7E, 0};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontConfig config;
  config.OversampleH = 2;
  const auto add_font = [&](const FontFile& file, char32_t sample, const ImWchar* ranges) {
    const float size = std::round(14 * scale * fonts_.line_height_for(sample));
    config.FontDataOwnedByAtlas = file.bytes.empty();
    if (file.bytes.empty()) {
      atlas.AddFontFromFileTTF(file.path.c_str(), size, &config, ranges);
    } else {
      atlas.AddFontFromMemoryTTF(const_cast<char*>(file.bytes.data()), static_cast<int>(file.bytes.size()),
                                 size, &config, ranges);
    }
  };
  add_font(fonts_.file_for(U'a'), U'a', kAscii.data());
  config.MergeMode = true;
  std::map<FontFile, std::vector<ImWchar>> further;
  std::vector<FieldGlyph> stand_ins;
  for (const char32_t c : field_characters()) {
    if (is_stand_in(c) || fonts_.file_for(c).path.empty()) {
      stand_ins.push_back(glyph_for(c, {14 * scale}, fonts_));
      continue;
    }
    std::vector<ImWchar>& ranges = further[fonts_.file_for(c)];
    ranges.insert(ranges.end(), 2, static_cast<ImWchar>(c));
  }
  for (auto& [font, ranges] : further) {
    const std::string& file = font.path;
    // ImGui reads outline fonts alone.
    if ((!file.ends_with(".ttf") && !file.ends_with(".otf") && !file.ends_with(".ttc")) ||
        file.find("Emoji") != std::string::npos)
      continue;
    ranges.push_back(0);
    add_font(font, ranges[0], ranges.data());
  }
  if (!stand_ins.empty()) imgui_add_glyphs(stand_ins);
  loaded_characters_ = field_characters().size();
  unsigned char* coverage = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsAlpha8(&coverage, &width, &height);
  renderer_.set_mask(Mask::Interface, coverage, width, height);
  imgui_name_font_texture();
}

void Interface::begin_pass(glm::ivec2 pixels, float scale) {
  if (scale != scale_ || loaded_characters_ != field_characters().size()) load_font(scale);
  scale_ = scale;
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
  const auto tick = std::chrono::steady_clock::now();
  const std::chrono::duration<double> elapsed = tick - std::exchange(last_tick_, tick);
  io.DeltaTime = static_cast<float>(std::clamp(elapsed.count(), 1e-5, 3600.0));
  ImGui::NewFrame();
}

void Interface::end_pass() {
  const ImGuiMouseCursor wanted = std::max<ImGuiMouseCursor>(ImGui::GetMouseCursor(), ImGuiMouseCursor_Arrow);
  ImGui::Render();
  if (std::exchange(cursor_, wanted) != wanted) set_pointer_shape(wanted);
}

void Interface::upload_again() {
  scale_ = 0;
  chart().is_uploaded = chart().cells.empty();
}

MaskMesh Interface::mesh() {
  if (Chart& shown = chart(); !std::exchange(shown.is_uploaded, true))
    renderer_.set_mask(Mask::Chart, shown.mask().data(), shown.side, shown.side * shown.colours);
  const ImDrawData& data = *ImGui::GetDrawData();
  MaskMesh mesh;
  mesh.vertices.reserve(static_cast<std::size_t>(data.TotalVtxCount));
  mesh.indices.reserve(static_cast<std::size_t>(data.TotalIdxCount));
  for (int i = 0; i < data.CmdListsCount; ++i) add_list(*data.CmdLists[i], mesh);
  return mesh;
}

FieldClipboard::FieldClipboard(bool takes_lines) {
  clipboard_user() = takes_lines ? ClipboardUser::TextArea : ClipboardUser::OneLineField;
}

FieldClipboard::~FieldClipboard() { clipboard_user() = ClipboardUser::Program; }

void want_characters(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (static_cast<unsigned char>(text[at]) < 0x80) {
      ++at;
    } else if (const char32_t c = next_character(text, at); c >= 0xA0 && c <= 0xFFFF) {
      field_characters().insert(c);
    }
  }
}

void add_chart(ImDrawList& list, ImVec2 min, ImVec2 max, std::span<const std::uint8_t> cells, int side,
               std::span<const Rgba> colours) {
  const int count = static_cast<int>(colours.size());
  if (chart().colours != count || !std::ranges::equal(cells, chart().cells))
    chart() = {{cells.begin(), cells.end()}, side, count, false, chart().is_odd != chart().is_uploaded};
  const float left = chart().is_odd ? 1 : 0;
  const auto share = [&](int squares) { return static_cast<float>(squares) / static_cast<float>(count); };
  imgui_push_texture(list, Mask::Chart);
  list.PrimReserve(6 * count, 4 * count);
  for (int i = 0; i < count; ++i)
    list.PrimRectUV(min, max, {left, share(i + 1)}, {left + 1, share(i)}, std::bit_cast<ImU32>(colours[i]));
  imgui_pop_texture(list);
}

void add_glyphs(ImDrawList& list, std::span<const GlyphQuad> quads, int atlas_side, ImU32 colour) {
  if (quads.empty()) return;
  const auto share = [&](int texels) { return static_cast<float>(texels) / static_cast<float>(atlas_side); };
  imgui_push_texture(list, Mask::Glyphs);
  list.PrimReserve(6 * static_cast<int>(quads.size()), 4 * static_cast<int>(quads.size()));
  for (const GlyphQuad& q : quads) {
    list.PrimRectUV({q.x, q.y}, {q.x + static_cast<float>(q.width), q.y + static_cast<float>(q.height)},
                    {share(q.atlas_x), share(q.atlas_y)},
                    {share(q.atlas_x + q.width), share(q.atlas_y + q.height)}, colour);
  }
  imgui_pop_texture(list);
}

}  // namespace plumb
