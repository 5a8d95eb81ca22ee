#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "commands/commands.h"
#include "explain/drawing.h"
#include "figure/backdrop.h"
#include "figure/compose.h"
#include "interact/handles.h"
#include "platform/gl_window.h"
#include "render/png.h"
#include "scene/function_table.h"

namespace plumb {

int run_render(const SceneOptions& options, const DisplayOptions& display, const std::string& output) {
  if (function_key(std::filesystem::path(output).extension().string()) != ".png") {
    throw std::runtime_error(
        fmt::format("cannot write {}: pictures are PNG, so the name must end in .png", output));
  }
  const PreparedScene prepared = prepare(options);
  const Scene& scene = prepared.source.scene;
  const int status = report_diagnostics(prepared.source);
  const Looks looks(scene);
  Figure figure = figure_of(looks);
  const std::vector<Handle> handles = handles_of(looks);
  draw_handles(handles, looks, figure);

  const auto [width, height] = display.size.value_or(std::pair(1280, 800));
  const dvec2 size(width, height);
  Camera camera = opening_camera(scene, figure, size);
  if (!options.preset.empty()) camera = camera_after_preset(prepared.view, scene, figure, size);
  Presentation how;
  how.palette = &palette_of(display.theme.value_or(Theme::Light));
  how.scale = display.scale.value_or(std::max(1.0F, static_cast<float>(std::min(width, height)) / 800));

  const GlWindow context(GlWindow::Offscreen{});
  Fonts fonts;
  Renderer renderer(GlWindow::loader(), fonts);
  const Lens lens(camera, size);
  how.backdrop = backdrop_of({figure.meshes, camera, size, how.palette, how.scale}, Detail::Full);
  const Figure radii = radius_marks(handles, looks, lens);
  const Picture picture = compose({&figure, &radii}, lens, how, fonts);
  Image image = renderer.capture(picture);
  for (int retry = 0; retry < 2 && fonts.make_room(); ++retry) image = renderer.capture(picture);
  save_as(output, encode_png(image));
  return status;
}

}  // namespace plumb
