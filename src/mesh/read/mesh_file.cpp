#include "mesh/read/mesh_file.h"

#include <array>

#include "mesh/read/formats.h"
#include "mesh/read/word_reader.h"
#include "system/files.h"
#include "system/paths.h"
#include "system/work.h"
#include "text/encoding.h"
#include "text/language.h"

namespace plumb {
namespace {

struct Known {
  std::string_view name;
  std::string_view ending;
};
constexpr std::array<Known, 6> kFormats{
    {{"OBJ", ".obj"}, {"STL", ".stl"}, {"PLY", ".ply"}, {"OFF", ".off"}, {"glTF", ".glb"}, {"PNG", ".png"}}};

/// What the contents say that it is, if they say.
std::optional<MeshFormat> apparent_format(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return MeshFormat::Png;
  if (fits_binary_stl(bytes)) return MeshFormat::Stl;
  if (bytes.starts_with("glTF")) return MeshFormat::Gltf;
  const std::string_view head = bytes.substr(0, 1U << 16U);
  Progress unwatched;
  WordReader words(head, unwatched);
  const std::string_view first = words.next();
  if (equals_any_case(first, "ply")) return MeshFormat::Ply;
  if (first.starts_with('{') && bytes.find("\"asset\"") != std::string_view::npos) return MeshFormat::Gltf;
  if (first.substr(0, 7).find("OFF") != std::string_view::npos && first.size() < 16 &&
      head.find('\0') == std::string_view::npos)
    return MeshFormat::Off;
  if (starts_as_text_stl(head)) return MeshFormat::Stl;
  for (const std::string_view word : {"v", "o", "g", "mtllib", "vn"}) {
    if (first == word && head.find('\0') == std::string_view::npos) return MeshFormat::Obj;
  }
  return std::nullopt;
}

void reject_mislabelled(std::string_view bytes, MeshFormat format) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kOthers{
      {{"version https://git-lfs", phrase("a Git LFS pointer, whose file has not been fetched")},
       {"PK\x03\x04", phrase("a ZIP archive; unpack it first")},
       {"\x1F\x8B", phrase("compressed with gzip; unpack it first")},
       {"\xFF\xD8\xFF", phrase("a JPEG picture")},
       {"Kaydara FBX", phrase("an FBX file; export it as glTF or OBJ")},
       {"<!DOCTYPE", phrase("a web page")},
       {"<!doctype", phrase("a web page")},
       {"<html", phrase("a web page")}}};
  const std::string_view name = kFormats[static_cast<std::size_t>(format)].name;
  const std::optional<MeshFormat> apparent = apparent_format(bytes);
  if (apparent == format) return;
  if (apparent) {
    const Known& known = kFormats[static_cast<std::size_t>(*apparent)];
    refuse("it is named as {} but holds {}; make its name end in {}", name, known.name,
           apparent == MeshFormat::Gltf && !bytes.starts_with("glTF") ? ".gltf" : known.ending);
  }
  for (const auto& [start, what] : kOthers) {
    if (bytes.starts_with(start)) refuse("it is named as {} but is {}", name, tr(what));
  }
}

Task<Soup> as_it_stands(std::string_view bytes, MeshFormat format, const std::string& folder,
                        const MeshLimits& limits, const MeshOptions& options, Progress& progress) {
  if (format == MeshFormat::Png) return read_height_map(bytes, options, progress);
  if (format == MeshFormat::Gltf) return read_gltf(bytes, folder, limits, progress);
  if (format == MeshFormat::Ply) return read_ply(bytes, limits, progress);
  if (format == MeshFormat::Stl)
    return is_text_stl(bytes) ? read_text_stl(bytes, limits, progress)
                              : read_binary_stl(bytes, limits, progress);
  if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos)
    refuse("it should be text, but byte {} is zero; it is damaged, or is some other kind of file", zero + 1);
  return format == MeshFormat::Obj ? read_obj(bytes, limits, progress) : read_off(bytes, limits, progress);
}

/// A binary file may well have a zero beside its first byte, so it takes more than that to be UTF-16.
bool is_utf16_mesh(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, 100);
  return is_utf16(bytes) && !fits_binary_stl(bytes) &&
         head.find(std::string_view("\0\0\0", 3)) == std::string_view::npos;
}

}  // namespace

std::optional<MeshFormat> mesh_format_of(const std::string& path) {
  const std::string ending = file_extension(path);
  if (equals_any_case(ending, ".gltf")) return MeshFormat::Gltf;
  for (std::size_t i = 0; i < kFormats.size(); ++i) {
    if (equals_any_case(ending, kFormats[i].ending)) return static_cast<MeshFormat>(i);
  }
  return std::nullopt;
}

bool is_named_as_mesh(const std::string& path) {
  constexpr std::array kOthers{".fbx",  ".dae",  ".3ds", ".3mf", ".blend", ".usd", ".usda", ".usdc",
                               ".usdz", ".step", ".stp", ".x3d", ".wrl",   ".bsp", ".tif",  ".tiff"};
  return mesh_format_of(path) || std::ranges::any_of(kOthers, [&](const char* ending) {
           return equals_any_case(file_extension(path), ending);
         });
}

Task<Soup> parse_mesh(std::string_view bytes, MeshFormat format, const std::string& folder,
                      const MeshOptions& options, Progress& progress) {
  progress.begin(Progress::Stage::Parsing);
  co_await progress.pause();
  const std::string decoded = is_utf16_mesh(bytes) ? decode_text(std::string(bytes)) : std::string();
  if (is_utf16_mesh(bytes)) bytes = decoded;
  if (!fits_binary_stl(bytes)) bytes = without_byte_order_mark(bytes);
  if (bytes.find_first_not_of(" \t\r\n") == std::string_view::npos) refuse("it is empty");
  reject_mislabelled(bytes, format);
  const MeshLimits limits{options.room};
  Soup soup = co_await as_it_stands(bytes, format, folder, limits, options, progress);
  if (soup.vertices.empty()) refuse("it has no geometry: no vertices and no faces");
  co_await progress.pause();
  weld(soup);
  if (options.file_up && options.file_up != options.scene_up && format != MeshFormat::Png) {
    for (Double3& vertex : soup.vertices)
      vertex = geo::from_z_up(geo::to_z_up(vertex, *options.file_up), options.scene_up);
  }
  co_return soup;
}

Task<Soup> read_mesh_file(const std::string& path, const MeshOptions& options, Progress& progress) {
  const std::optional<MeshFormat> format = mesh_format_of(path);
  if (!format)
    refuse("a mesh's name ends in .obj, .stl, .ply, .off, .gltf or .glb, and a height map's in .png");
  progress.begin(Progress::Stage::Reading);
  const std::string bytes = read_regular_file(path, kMaxMeshBytes, &progress);
  const std::string folder = parent_folder(path);
  co_return co_await parse_mesh(bytes, *format, folder, options, progress);
}

}  // namespace plumb
