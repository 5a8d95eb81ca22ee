#include "ui/viewport/viewport.h"

#include <algorithm>
#include <glm/common.hpp>

#include "interact/placing.h"
#include "interact/walking.h"
#include "session/editing/object_editor.h"
#include "session/trace/playback.h"
#include "text/language.h"
#include "ui/viewport/gizmo.h"
#include "ui/viewport/notices.h"
#include "ui/viewport/tool_palette.h"
#include "ui/widgets/widgets.h"

namespace plumb {
namespace {

constexpr std::array<SDL_Keycode, 3> kAxisKeys{SDLK_x, SDLK_y, SDLK_z};

/// The point of the object that is under the mouse, near enough to drag it by: at the depth of its middle.
dvec3 grip_on(const Figure& figure, std::size_t object, const Lens& lens, dvec2 mouse) {
  const std::vector<dvec3> points = figure.landmarks_of(object);
  dvec3 middle = points.empty() ? lens.camera().target : dvec3(0);
  for (const dvec3& point : points) middle += point / static_cast<double>(points.size());
  const SightLine sight = lens.sight(mouse);
  return sight.origin + glm::dot(middle - sight.origin, sight.direction) * sight.direction;
}

std::string movement(const std::string& name, const Handle& handle, const FreeAxes& free,
                     const Camera& camera) {
  if (handle.kind == Handle::Kind::Along) return tr("Drag: move {} along its line", name);
  if (handle.kind == Handle::Kind::OnShape) return tr("Drag: move {} over its shape", name);
  std::string axes;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (free[axis]) axes += static_cast<char>('x' + axis);
  }
  if (axes.size() == 1) return tr("Drag: move {} along {}", name, axes);
  return free[geo::axis_of(camera.up)] || camera.flat ? tr("Drag: move {} in the {} plane", name, axes)
                                                      : tr("Drag: move {} on the level", name);
}

void zoom(Workspace& workspace, dvec2 mouse, double factor) {
  if (workspace.walking) {
    workspace.walking->behind = std::clamp(workspace.walking->behind * factor, 1.0, 200.0);
    return;
  }
  // Over a mesh, the camera closes in on its surface, instead of on a target that may be in the air or
  // underground.
  Camera camera = workspace.camera();
  const Lens lens(camera, workspace.view_size);
  Document& document = workspace.document();
  const std::optional<std::size_t> mesh =
      lens.is_parallel() ? std::nullopt : mesh_under(document.derived().figure, lens, mouse);
  const std::optional<dvec3> spot =
      mesh ? point_under(document.scene().objects()[*mesh].value.value_or(Value{}), lens, mouse)
           : std::nullopt;
  if (const double depth = spot ? lens.to_view(*spot).z : 0; depth > 0.05) {
    camera.target += (depth - 1) * camera.distance * lens.forward();
    camera.distance *= depth;
  }
  workspace.set_camera(zoomed({camera, workspace.view_size}, mouse, factor));
}

/// The character would be in the way of its own eyes.
Figure without_characters(Figure figure, const Styles& styles) {
  const auto is_character = [&](const auto& part) {
    return part.ink.object && styles.of(*part.ink.object).character;
  };
  std::erase_if(figure.surfaces, is_character);
  return figure;
}

}  // namespace

void Viewport::update(const Rect& area, const Events& events, Workspace& workspace, Painter& painter) {
  const Region region("viewport", area);
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_bare = workspace.presenting.has_value();
  const bool on_tools = !is_bare && !workspace.walking && !workspace.document().study.practice &&
                        workspace.document().playback() == nullptr && tool_palette(area, workspace, painter);
  const bool on_gizmo = !is_bare && gizmo(area, workspace, painter);
  const bool on_notice = loading_notice(area, workspace, painter);
  obstacle_notice(area, workspace, painter);
  ImGui::SetCursorScreenPos(im(area.min));
  ImGui::InvisibleButton("picture", im(glm::max(area.size(), vec2(1))),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  const bool hovered = ImGui::IsItemHovered() && !on_gizmo && !on_tools && !on_notice;
  const dvec2 mouse = ImGui::IsMousePosValid() ? dvec2(from_im(io.MousePos) - area.min) : last_mouse_;
  keys_.vertical = io.KeyShift;
  keys_.snap = io.KeyCtrl != workspace.preferences.snap;
  if (hovered && io.MouseWheel != 0) zoom(workspace, mouse, std::pow(0.87, io.MouseWheel));
  const Lens lens(workspace.camera(), workspace.view_size);
  if (!is_dragging()) {
    grabbable_.reset();
    under_mouse_.reset();
    if (hovered && !workspace.walking) hover(workspace, lens, mouse, painter.scale());
    aim_.reset();
    if (workspace.construction) grabbable_.reset();
    if (workspace.construction && hovered) aim(workspace, lens, mouse);
  }
  if (ImGui::IsItemActivated()) {
    press(workspace, events, lens, mouse);
  } else if (ImGui::IsItemActive()) {
    hold(workspace, lens, mouse, painter.scale());
  } else if (is_dragging()) {
    release(workspace);
  }
  last_mouse_ = mouse;
  if (under_mouse_ && !(moving_camera_ && has_moved_)) painter.point_at(*under_mouse_);
  if (grabbable_ && !moving_camera_)
    ImGui::SetMouseCursor(drag_ ? ImGuiMouseCursor_ResizeAll : ImGuiMouseCursor_Hand);
}

void Viewport::hover(Workspace& workspace, const Lens& lens, dvec2 mouse, float scale) {
  Document& document = workspace.document();
  const Derived& derived = document.derived();
  grabbable_ = handle_at(document.handles(), lens, mouse, scale);
  if (grabbable_) {
    under_mouse_ = grabbable_->object;
    return;
  }
  const std::optional<Hit> hit = pictured_ == document.id() ? pick(picture_, mouse) : std::nullopt;
  if (!hit || hit->object >= document.scene().objects().size()) return;
  const std::optional<Value>& value = document.scene().objects()[hit->object].value;
  if (!value) return;
  under_mouse_ = hit->object;
  // A plane or tube fills much of the view, where a drag should orbit. It moves by its edge, or once
  // selected.
  const bool is_backdrop = hit->is_surface && (value->type == Type::Plane || value->type == Type::Tube) &&
                           !document.is_selected(hit->object);
  if (!is_backdrop)
    grabbable_ =
        body_handle(document.scene(), hit->object, grip_on(derived.figure, hit->object, lens, mouse));
  if (grabbable_ && !may_move(*grabbable_, derived.styles)) grabbable_.reset();
}

void Viewport::aim(Workspace& workspace, const Lens& lens, dvec2 mouse) {
  const std::optional<std::size_t> object =
      under_mouse_ ? under_mouse_ : mesh_under(workspace.document().derived().figure, lens, mouse);
  aim_ = {mouse, ImGui::GetIO().KeyShift ? std::nullopt : object, keys_.snap};
}

void Viewport::press(Workspace& workspace, const Events& events, const Lens& lens, dvec2 mouse) {
  pressed_at_ = mouse;
  has_moved_ = false;
  if (!workspace.walking) workspace.set_camera(lens.camera());
  moving_camera_ = !grabbable_ || !ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (!grabbable_ || moving_camera_) return;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (events.is_held(kAxisKeys[axis])) keys_.locked_axis = axis;
  }
  drag_.emplace(workspace.document().scene(), *grabbable_, lens, mouse, keys_);
}

void Viewport::hold(Workspace& workspace, const Lens& lens, dvec2 mouse, float scale) {
  has_moved_ = has_moved_ || glm::distance(mouse, pressed_at_) > 2 * scale;
  if (drag_ && has_moved_ && mouse != last_mouse_) {
    drag_->move(workspace.document().edit(), lens, mouse, keys_);
  } else if (workspace.walking) {
    const dvec2 turn =
        (mouse - last_mouse_) * dvec2(-0.25 * lens.camera().handedness(), 0.25) / static_cast<double>(scale);
    if (has_moved_ && turn != dvec2(0))
      workspace.later([&workspace, turn] { turn_by(workspace.document().edit(), turn); });
  } else if (moving_camera_ && has_moved_) {
    const bool pans = !ImGui::IsMouseDown(ImGuiMouseButton_Left) || lens.camera().flat || keys_.vertical;
    workspace.set_camera(pans ? panned(lens, mouse - last_mouse_)
                              : orbited(lens.camera(), (mouse - last_mouse_) * (0.007 / scale)));
  }
}

void Viewport::click(Workspace& workspace) const {
  if (aim_) {
    workspace.later([&workspace, aim = *aim_] { workspace.use_tool(aim); });
    return;
  }
  if (workspace.walking) return;
  Document& document = workspace.document();
  if (const FrameView* view = under_mouse_ ? nullptr : document.frame_view()) {
    if (const auto row = owner_at(view->crowd, {workspace.camera(), workspace.view_size}, pressed_at_, 6)) {
      document.playback()->pin(view->blocks[view->rows[*row].block]->entries()[view->rows[*row].entry].line);
      return;
    }
  }
  const std::optional<std::size_t> object =
      under_mouse_
          ? under_mouse_
          : mesh_under(document.derived().figure, {workspace.camera(), workspace.view_size}, pressed_at_);
  if (!ImGui::GetIO().KeyShift && !ImGui::GetIO().KeyCtrl) {
    document.select(object);
  } else if (object) {
    document.toggle_selected(*object);
  }
}

void Viewport::release(Workspace& workspace) {
  if (drag_ || workspace.walking) workspace.document().commit();
  if (!has_moved_ && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) click(workspace);
  drag_.reset();
  keys_.locked_axis.reset();
  moving_camera_ = false;
}

bool Viewport::take_key(const KeyPress& press, Workspace& workspace) {
  if (!drag_) return moving_camera_ && !workspace.walking;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (press.key == kAxisKeys[axis] && !press.is_repeat)
      keys_.locked_axis = keys_.locked_axis == axis ? std::nullopt : std::optional(axis);
  }
  if (press.key == SDLK_ESCAPE) {
    workspace.document().cancel();
    drag_.reset();
    keys_.locked_axis.reset();
  }
  return true;
}

const Handle* Viewport::active_handle(const Document& document) const {
  if (drag_) return &drag_->handle();
  return grabbable_ && !moving_camera_ && grabbable_->object < document.scene().objects().size()
             ? &*grabbable_
             : nullptr;
}

const Picture& Viewport::compose_picture(Workspace& workspace, float scale, dvec2 corner, Fonts& fonts,
                                         BackdropCache& backdrops) {
  Document& document = workspace.document();
  const Derived& derived = document.derived();
  const Lens lens(workspace.camera(), workspace.view_size);
  Figure guide;
  const Handle* handle = active_handle(document);
  if (handle != nullptr) {
    guide = guide_figure(*handle, lens, keys_, derived.styles.ink(handle->object), scale);
  }
  if (workspace.construction && aim_) guide = workspace.construction->preview(document.scene(), lens, *aim_);
  const Palette* palette = &palette_of(workspace.preferences.theme);
  const FrameView* recorded = document.frame_view();
  const Presentation how{
      palette,
      scale,
      workspace.pointed,
      document.selection(),
      corner,
      backdrops.backdrop_for({document.figure().meshes, lens.camera(), lens.size(), palette, scale}),
      recorded != nullptr ? &recorded->crowd : nullptr};
  const std::optional<WalkSettings>& settings = derived.styles.walk_settings();
  const auto is_at = [&](const Camera& eyes) {
    return eyes.target == lens.camera().target && eyes.distance == lens.camera().distance;
  };
  const bool through_eyes =
      workspace.walking && settings && is_at(walking_camera(*settings, document.scene().up(), 0));
  const Figure own_view = through_eyes ? without_characters(derived.figure, derived.styles) : Figure();
  const Figure radii = radius_marks(document.handles(), derived.styles, lens);
  picture_ = {};  // A crowd's is large.
  picture_ = compose({through_eyes ? &own_view : &document.figure(), &radii,
                      recorded != nullptr ? &recorded->trails : &guide},
                     lens, how, fonts);
  pictured_ = document.id();
  return picture_;
}

std::vector<std::string> Viewport::hints(Workspace& workspace) const {
  const Document& document = workspace.document();
  const Lens lens(workspace.camera(), workspace.view_size);
  const bool flat = lens.camera().flat;
  if (document.playback() != nullptr && workspace.is_typing)
    return {tr("Type a rule and press Enter"), tr("prev(NAME): in the frame before"), tr("Tab: complete"),
            tr("Esc: leave the input bar")};
  if (document.playback() != nullptr)
    return {tr("N: next mark"), tr("←, →: step"),        tr("Space: play"), tr("End: follow"),
            tr("/: filter"),    tr("Enter: add a rule"), tr("F: fit"),      tr("F1: all keys")};
  if (workspace.is_typing)
    return {tr("Type a definition and press Enter"), tr("Tab: complete"), tr("Up: earlier lines"),
            tr("Esc: leave the input bar")};
  if (workspace.walking)
    return {tr("W, A, S, D: walk"),
            tr("Shift: run"),
            tr("Arrows or drag: turn"),
            tr("Page Up/Down: look"),
            tr("V: behind, or through its eyes"),
            tr("Esc: stop")};
  if (workspace.construction)
    return {workspace.construction->prompt(document.scene(), aim_.value_or(Aim{})),
            tr("Shift: ignore what is there"), tr("Ctrl: snap"), tr("Drag: orbit"), tr("Esc: cancel")};
  const Handle* handle = active_handle(document);
  if (handle == nullptr) {
    if (document.selected()) {
      return {tr("Selected: {}", list_of_names(document.scene(), document.selection())),
              tr("Arrows, Page Up/Down: nudge"),
              tr("Enter: edit"),
              tr("Tab: next"),
              tr("Space, then Tab: add another"),
              tr("Ctrl+1…9: keep a measurement"),
              tr("Esc: deselect")};
    }
    if (flat)
      return {tr("Drag a ringed point to move it"), tr("Drag the background: pan"), tr("Wheel: zoom"),
              tr("F1: all keys")};
    return {tr("Drag a ringed point to move it"), tr("Drag the background: orbit"), tr("Right-drag: pan"),
            tr("Wheel: zoom"), tr("F1: all keys")};
  }
  const std::string& name = document.scene().objects()[handle->object].name;
  std::vector<std::string> hints{
      handle->kind == Handle::Kind::Radius
          ? tr("Drag: change the radius of {}", name)
          : movement(name, *handle, free_axes(*handle, lens, keys_), lens.camera())};
  if (drag_ && !drag_->snapped().empty()) hints.push_back(tr("Snapped {}", drag_->snapped()));
  const bool is_free = !handle->edits_a_number() && handle->kind != Handle::Kind::OnShape;
  if (is_free && handle->kind != Handle::Kind::Walker && !flat) hints.push_back(tr("Shift: up and down"));
  hints.push_back(workspace.preferences.snap ? tr("Ctrl: do not snap") : tr("Ctrl: snap"));
  if (is_free) hints.push_back(flat ? tr("X, Y: lock an axis") : tr("X, Y, Z: lock an axis"));
  if (drag_) hints.push_back(tr("Esc: cancel"));
  return hints;
}

}  // namespace plumb
