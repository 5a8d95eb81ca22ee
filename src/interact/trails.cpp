#include "interact/trails.h"

#include "explain/scene_drawing.h"

namespace plumb {

void Trails::follow(const Styles& styles, Figure& figure) {
  constexpr std::size_t kLongest = 1500;
  const Scene& scene = styles.scene();
  std::map<std::string, std::deque<dvec3>> followed;
  for (std::size_t i = 0; i < scene.objects().size(); ++i) {
    const Object& object = scene.objects()[i];
    if (!styles.of(i).trail || !object.value || !has_coordinates(object.value->type)) continue;
    std::deque<dvec3>& path = followed[object.name] = std::move(paths_[object.name]);
    if (!object.value->is_defined()) {
      path.clear();  // A line across the gap would show places where it never was.
      continue;
    }
    const dvec3 at =
        to_glm(object.value->vec()) + (object.value->type == Type::Vector ? tail_of(scene, i) : dvec3(0));
    if (path.empty() || path.back() != at) path.push_back(at);
    if (path.size() > kLongest) path.pop_front();
    if (path.size() > 1)
      figure.paths.push_back({{path.begin(), path.end()}, {styles.ink(i).hue, {}}, 2, 0.5F});
  }
  paths_ = std::move(followed);
}

}  // namespace plumb
