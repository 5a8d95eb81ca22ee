// A glTF file's default scene, in its default pose.

#include <map>
#include <vector>

#include "mesh/read/formats.h"
#include "mesh/read/gltf/accessors.h"
#include "mesh/read/gltf/buffers.h"
#include "mesh/read/gltf/document.h"
#include "mesh/read/gltf/nodes.h"
#include "mesh/read/gltf/primitives.h"
#include "mesh/read/notes.h"
#include "system/work.h"
#include "text/language.h"

namespace plumb {
namespace {

class GltfAssembler {
 public:
  GltfAssembler(const GltfDocument& document, const std::string& folder, const MeshLimits& limits,
                Progress& progress)
      : document_(document),
        limits_(limits),
        progress_(progress),
        buffers_(document, folder, progress),
        accessors_(document, buffers_),
        nodes_(document.model, accessors_) {}

  Task<Soup> assemble() {
    for (const int node : nodes_.shown()) measure(node);
    whole_.vertices.reserve(static_cast<std::size_t>(vertices_));
    whole_.triangles.reserve(static_cast<std::size_t>(triangles_));
    for (const int node : nodes_.shown()) co_await add_node(node);
    whole_.origin.other_files = buffers_.files();
    add_notes();
    co_return std::move(whole_);
  }

 private:
  [[nodiscard]] const tinygltf::Mesh& mesh_of(int node) const {
    return item_of(document_.model.meshes, document_.model.nodes[node].mesh, "meshes");
  }

  /// So that a mesh past a limit is refused before anything is decoded.
  void measure(int node) {
    progress_.report(0, 1);
    const std::uint64_t copies = nodes_.copies(node);
    for (const tinygltf::Primitive& primitive : mesh_of(node).primitives) {
      limits_.require(0, primitives_ += copies);
      if (!primitive.attributes.contains("POSITION")) continue;
      const PrimitiveSize size = size_of_primitive(primitive, accessors_);
      limits_.require(vertices_ += copies * size.vertices, triangles_ += copies * size.triangles);
      has_points_ = has_points_ || primitive.mode == TINYGLTF_MODE_POINTS;
      has_lines_ =
          has_lines_ || (primitive.mode > TINYGLTF_MODE_POINTS && primitive.mode < TINYGLTF_MODE_TRIANGLES);
      if (primitive.mode >= TINYGLTF_MODE_TRIANGLES && size.triangles == 0) short_faces_ += copies;
    }
  }

  Task<> add_node(int index) {
    const tinygltf::Node& node = document_.model.nodes[index];
    const tinygltf::Mesh& mesh = mesh_of(index);
    std::vector<Soup> parts;
    for (const tinygltf::Primitive& source : mesh.primitives) {
      if (!source.attributes.contains("POSITION")) continue;
      progress_.report(whole_.vertices.size(), vertices_);
      co_await progress_.pause();
      const GltfPrimitive primitive(source, accessors_, buffers_);
      Soup part = primitive.morphed(node.weights.empty() ? mesh.weights : node.weights, progress_);
      if (node.skin < 0 || !primitive.has_joints()) {
        parts.push_back(std::move(part));
        continue;
      }
      // Its joints alone place a skinned mesh, and its own node does not.
      if (nodes_.copies(index) > 1) refuse("a node has both a skin and GPU instances; export it without one");
      if (!skins_.contains(node.skin)) skins_[node.skin] = nodes_.joint_matrices(node.skin);
      if (!primitive.apply_skin(skins_[node.skin], part)) has_unweighted_ = true;
      append(part, {});
    }
    if (parts.empty()) co_return;
    for (const AffineTransform& transform : nodes_.transforms(index)) {
      for (const Soup& part : parts) append(part, transform);
      co_await progress_.pause();
    }
  }

  void append(const Soup& part, const AffineTransform& transform) {
    progress_.report(whole_.vertices.size(), vertices_);
    limits_.require(0, whole_.triangles.size() + part.triangles.size());
    const auto first = static_cast<std::uint32_t>(whole_.vertices.size());
    for (const Double3& vertex : part.vertices) limits_.add_vertex(whole_, transform.moved(vertex));
    const bool is_mirror = transform.is_mirror();
    for (const auto& [a, b, c] : part.triangles)
      whole_.triangles.push_back({first + a, first + (is_mirror ? c : b), first + (is_mirror ? b : c)});
  }

  void add_notes() {
    if (triangles_ > 0 && (has_lines_ || has_points_)) {
      add_note(whole_, [] { return tr("its lines and points are left out"); });
    } else if (has_lines_) {
      add_note(whole_, [] { return tr("it has no faces, so its lines are shown as points"); });
    }
    note_short_faces(whole_, short_faces_);
    if (has_unweighted_)
      add_note(whole_, [] { return tr("its skin does not move some vertices, which have no weights"); });
    if (const std::size_t scenes = document_.model.scenes.size();
        scenes > 1 && document_.model.defaultScene < 0)
      add_note(whole_, [scenes] {
        return tr("it names none of its {} scenes as the default, so this is the first", scenes);
      });
    if (const std::string& name = document_.unknown_extension; !name.empty())
      add_note(whole_, [shown = name.substr(0, 100)] {
        return tr("its optional extension {} was not applied", shown);
      });
  }

  const GltfDocument& document_;
  MeshLimits limits_;
  Progress& progress_;
  GltfBuffers buffers_;
  GltfAccessors accessors_;
  GltfNodes nodes_;
  std::map<int, std::vector<AffineTransform>> skins_;
  Soup whole_;
  std::uint64_t primitives_ = 0;
  std::uint64_t vertices_ = 0;
  std::uint64_t triangles_ = 0;
  std::uint64_t short_faces_ = 0;
  bool has_points_ = false;
  bool has_lines_ = false;
  bool has_unweighted_ = false;
};

}  // namespace

Task<Soup> read_gltf(std::string_view bytes, const std::string& folder, const MeshLimits& limits,
                     Progress& progress) {
  GltfDocument document = parse_gltf(bytes);
  // A file with no nodes is a library of meshes, each of which stands in its own space.
  if (tinygltf::Model& model = document.model; model.nodes.empty() && model.scenes.empty()) {
    for (int mesh = 0; mesh < std::ssize(model.meshes); ++mesh) model.nodes.emplace_back().mesh = mesh;
  }
  GltfAssembler assembler(document, folder, limits, progress);
  co_return co_await assembler.assemble();
}

}  // namespace plumb
