#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "figure/backdrop.h"
#include "mesh/proximity.h"
#include "mesh/read/mesh_file.h"
#include "support/mesh_files.h"
#include "system/work.h"

/// Writes a file of each format into the corpus, which is the first argument.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  if (*count < 2 || !std::filesystem::is_directory((*arguments)[1])) return 0;
  for (const auto& [name, bytes] : plumb::test::darts())
    std::ofstream(std::filesystem::path((*arguments)[1]) / name, std::ios::binary) << bytes;
  return 0;
}

/// Any bytes, under any format's name, are refused or make a mesh that can be searched, surveyed and drawn.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace plumb;
  for (int format = 0; format <= static_cast<int>(MeshFormat::Png); ++format) {
    Progress unwatched;
    Soup soup;
    try {
      soup = parse_mesh({reinterpret_cast<const char*>(bytes), size}, static_cast<MeshFormat>(format),
                        "no such folder", {}, unwatched)
                 .finish();
    } catch (const std::runtime_error&) {
      continue;
    }
    const auto mesh = std::make_shared<const Mesh>(std::move(soup));
    mesh->prepare_to_show(unwatched).finish();
    const Double3 vertex = mesh->soup().vertices[0];
    if (mesh->size() > 0 && !proximity(mesh->exactly(vertex), *mesh)->found.overlap) std::abort();
    height_at(vertex, *mesh, geo::Up::Z);
    first_hit({{1, 2, 3}, vertex, geo::Extent::Segment}, *mesh);
    backdrop_of(
        {{{mesh, {}, false, Colouring::Slopes, 1, true}}, {}, {200, 200}, &palette_of(Theme::Light), 1},
        Detail::Quick);
  }
  return 0;
}
