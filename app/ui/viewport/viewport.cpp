#include "ui/viewport/viewport.h"

#include <algorithm>
#include <glm/common.hpp>

#include "explain/scene_drawing.h"
#include "interact/placing.h"
#include "interact/turning.h"
#include "interact/walking.h"
#include "session/trace/playback.h"
#include "text/language.h"
#include "text/utf8.h"
#include "ui/widgets/buttons.h"

namespace plumb {
namespace {

/// How much further than the mouse a finger may land from a handle.
constexpr float kFingerReach = 1.7F;
constexpr std::array kAxisKeys{Key::X, Key::Y, Key::Z};

/// The point of the object that is under the mouse, near enough to drag it by: at the depth of its middle.
dvec3 grip_on(const Figure& figure, std::size_t object, const Lens& lens, dvec2 mouse) {
  const std::vector<dvec3> points = figure.landmarks_of(object);
  dvec3 middle = points.empty() ? lens.camera().target : dvec3(0);
  for (const dvec3& point : points) middle += point / static_cast<double>(points.size());
  const SightLine sight = lens.sight(mouse);
  return sight.origin + glm::dot(middle - sight.origin, sight.direction) * sight.direction;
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

void Viewport::update(const Rect& area, const Events& events, bool is_bare, Painter& painter) {
  const Region region("viewport", area);
  const ControlGroup group(painter.controls(), Role::Panel, tr("Picture"), area);
  const ImGuiIO& io = ImGui::GetIO();
  area_ = area;
  covered_.clear();
  const Interaction raiser = is_bare && !painter.has_finger ? Interaction{} : show_raiser(area, painter);
  const bool on_overlay = show_overlays(area, is_bare, painter) || raiser.hovered;
  const Interaction use =
      interact(painter, "picture", 0, area, {Role::Picture, valid_utf8(parts_.documents.current().name())},
               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                   ImGuiButtonFlags_MouseButtonMiddle);
  const bool hovered = use.hovered && !on_overlay;
  const dvec2 mouse = ImGui::IsMousePosValid() ? dvec2(from_im(io.MousePos) - area.min) : last_mouse_;
  is_raising_ = raiser.held;
  keys_.vertical = io.KeyShift || raiser.hovered || raiser.held;
  keys_.snap = io.KeyCtrl != parts_.preferences.snap;
  if (hovered && io.MouseWheel != 0) parts_.camera.zoom(mouse, std::pow(0.87, io.MouseWheel));
  const Lens lens = parts_.camera.lens();
  if (!is_dragging())
    look_under(lens, hovered ? std::optional(mouse) : std::nullopt, raiser.hovered, painter);
  if (use.pressed || raiser.pressed) {
    press(events, lens, mouse);
  } else if (use.held || raiser.held) {
    hold(lens, mouse, painter.scale());
  } else if (is_dragging()) {
    release();
  }
  last_mouse_ = mouse;
  single_out(parts_.camera.lens());
  if (under_mouse_ && !(moving_camera_ && has_moved_)) painter.point_at(*under_mouse_);
  if (grabbable_ && !moving_camera_)
    ImGui::SetMouseCursor(drag_ ? ImGuiMouseCursor_ResizeAll : ImGuiMouseCursor_Hand);
}

void Viewport::pinch(const Pinch& fingers) {
  if (drag_) parts_.documents.current().cancel();
  drag_.reset();
  moving_camera_ = false;
  if (!area_.contains(fingers.middle)) return;
  if (!parts_.camera.is_walking()) parts_.camera.set(panned(parts_.camera.lens(), fingers.shift));
  parts_.camera.zoom(fingers.middle - area_.min, 1 / fingers.spread);
}

void Viewport::look_under(const Lens& lens, std::optional<dvec2> mouse, bool is_on_raiser,
                          const Painter& painter) {
  grabbable_.reset();
  under_mouse_.reset();
  aim_.reset();
  if (mouse && !parts_.camera.is_walking())
    hover(lens, *mouse, painter.scale() * (painter.is_for_touch || painter.has_finger ? kFingerReach : 1));
  if (const Handle* handle = is_on_raiser ? raisable() : nullptr) grabbable_ = *handle;
  if (!parts_.mode.is<Construction>()) return;
  grabbable_.reset();
  if (mouse) aim(lens, *mouse);
}

void Viewport::hover(const Lens& lens, dvec2 mouse, float scale) {
  Document& document = parts_.documents.current();
  grabbable_ = handle_at(document.handles(), lens, mouse, scale);
  constexpr Hit kNothing{SIZE_MAX, true};  // GCC 12 wrongly warns that an optional here may be unset.
  Hit hit = pictured_ == document.id() && !grabbable_ ? pick(picture_, mouse).value_or(kNothing) : kNothing;
  // What a crowd's member is drawn with, once it is pointed at, must not keep the mouse from its neighbours.
  const bool is_settled =
      grabbable_ || (!hit.is_surface && !document.derived().styles.is_in_crowd(hit.object));
  if (const auto member = is_settled ? std::nullopt : crowd_.member_at(document, lens, mouse, scale)) {
    under_mouse_ = member;
    single_out(lens);
    grabbable_ = handle_at(document.handles(), lens, mouse, scale);
    hit = Hit{*member};
  }
  if (grabbable_) {
    under_mouse_ = grabbable_->object;
    return;
  }
  const Derived& derived = document.derived();
  if (hit.object >= document.scene().objects().size()) return;
  const std::optional<Value>& value = document.scene().value(hit.object);
  if (!value) return;
  under_mouse_ = hit.object;
  // A plane or tube fills much of the view, where a drag should orbit. It moves by its edge, or once
  // selected.
  const bool is_backdrop = hit.is_surface && (value->type == Type::Plane || value->type == Type::Tube) &&
                           !document.selection.contains(hit.object);
  if (!is_backdrop)
    grabbable_ = body_handle(document.scene(), hit.object, grip_on(derived.figure, hit.object, lens, mouse));
  if (grabbable_ && !may_move(*grabbable_, derived.styles)) grabbable_.reset();
}

void Viewport::single_out(const Lens& lens) {
  Document& document = parts_.documents.current();
  std::vector<std::size_t> pointed;
  if (const std::optional<std::size_t> object = under_mouse_ ? under_mouse_ : document.view.hovered)
    pointed.push_back(*object);
  if (last_dragged_.first == document.id()) pointed.push_back(last_dragged_.second.object);
  crowd_.single_out(document, lens, std::move(pointed));
}

void Viewport::aim(const Lens& lens, dvec2 mouse) {
  const std::optional<std::size_t> object =
      under_mouse_ ? under_mouse_ : mesh_under(parts_.documents.current().derived().figure, lens, mouse);
  aim_ = {mouse, ImGui::GetIO().KeyShift ? std::nullopt : object, keys_.snap};
}

void Viewport::press(const Events& events, const Lens& lens, dvec2 mouse) {
  pressed_at_ = mouse;
  has_moved_ = false;
  if (!parts_.camera.is_walking()) parts_.camera.set(lens.camera());
  moving_camera_ = !grabbable_ || !ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (!grabbable_ || moving_camera_) return;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (events.held_keys().down.contains(kAxisKeys[axis])) keys_.locked_axis = axis;
  }
  drag_.emplace(parts_.documents.current().scene(), *grabbable_, lens, mouse, keys_);
}

void Viewport::hold(const Lens& lens, dvec2 mouse, float scale) {
  has_moved_ = has_moved_ || glm::distance(mouse, pressed_at_) > 2 * scale;
  if (drag_ && has_moved_ && mouse != last_mouse_) {
    drag_->move(parts_.documents.current().edit(), lens, mouse, keys_);
    last_dragged_ = {parts_.documents.current().id(), drag_->handle()};
    parts_.tips.finish(keys_.vertical ? Tip::Raise : Tip::Drag);
  } else if (parts_.camera.is_walking()) {
    const dvec2 turn =
        (mouse - last_mouse_) * dvec2(-0.25 * lens.camera().handedness(), 0.25) / static_cast<double>(scale);
    if (has_moved_ && turn != dvec2(0))
      parts_.edits.later([this, turn] { turn_by(parts_.documents.current().edit(), turn); });
  } else if (moving_camera_ && has_moved_) {
    const bool pans = !ImGui::IsMouseDown(ImGuiMouseButton_Left) || lens.camera().flat || keys_.vertical;
    parts_.camera.set(pans ? panned(lens, mouse - last_mouse_)
                           : orbited(lens.camera(), (mouse - last_mouse_) * (0.007 / scale)));
  }
}

void Viewport::click() const {
  if (aim_) {
    parts_.edits.later([this, aim = *aim_] { parts_.mode.use_tool(aim); });
    return;
  }
  if (parts_.camera.is_walking()) return;
  Document& document = parts_.documents.current();
  if (const FrameView* view = under_mouse_ ? nullptr : document.frame_view()) {
    if (const auto row = owner_at(std::array{&view->shape_batch}, parts_.camera.lens(), pressed_at_, 6)) {
      document.playback()->pin(view->rows[*row]);
      return;
    }
  }
  const std::optional<std::size_t> object =
      under_mouse_ ? under_mouse_ : mesh_under(document.derived().figure, parts_.camera.lens(), pressed_at_);
  const bool extends = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
  parts_.edits.later(
      [this, object, pixel = pressed_at_, extends] { parts_.mode.select(object, pixel, extends); });
}

void Viewport::release() {
  if (drag_ || parts_.camera.is_walking()) parts_.documents.current().commit();
  const bool is_on_raiser = keys_.vertical && !ImGui::GetIO().KeyShift;
  if (!has_moved_ && !is_on_raiser && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
    last_dragged_.first = 0;
    click();
  }
  drag_.reset();
  keys_.locked_axis.reset();
  moving_camera_ = false;
}

bool Viewport::take_key(const KeyPress& press) {
  if (!drag_) return moving_camera_ && !parts_.camera.is_walking();
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (press.key == kAxisKeys[axis] && !press.is_repeat)
      keys_.locked_axis = keys_.locked_axis == axis ? std::nullopt : std::optional(axis);
  }
  if (press.key == Key::Escape) {
    parts_.documents.current().cancel();
    drag_.reset();
    keys_.locked_axis.reset();
  }
  return true;
}

const Handle* Viewport::active_handle() const {
  const Document& document = parts_.documents.current();
  if (drag_) return &drag_->handle();
  return grabbable_ && !moving_camera_ && grabbable_->object < document.scene().objects().size()
             ? &*grabbable_
             : nullptr;
}

const Picture& Viewport::compose_picture(float scale, const std::optional<Value>& preview, Fonts& fonts,
                                         BackdropCache& backdrops) {
  Document& document = parts_.documents.current();
  const Derived& derived = document.derived();
  const Lens lens = parts_.camera.lens();
  Figure guide;
  const Handle* handle = active_handle();
  if (handle != nullptr) {
    guide = guide_figure(*handle, lens, keys_, derived.styles.ink(handle->object), scale);
  }
  if (const auto* construction = parts_.mode.get<Construction>(); construction != nullptr && aim_)
    guide = construction->preview(document.scene(), lens, *aim_);
  if (preview) guide = preview_figure(*preview, derived.styles, derived.figure);
  std::vector<PixelBox> covered;
  covered.reserve(covered_.size());
  for (const Rect& part : covered_) covered.push_back({part.min - area_.min, part.max - area_.min});
  const Palette* palette = &palette_of(parts_.preferences.theme);
  const FrameView* recorded = document.frame_view();
  // What a drag leaves where it is stays in the backdrop, which is kept.
  CrowdBatches crowd = document.figure().crowd;
  const std::shared_ptr<const ShapeBatch> moving =
      drag_ && has_moved_ ? std::exchange(crowd.moving, nullptr) : nullptr;
  const Presentation how{palette,
                         scale,
                         document.view.hovered,
                         document.selection.objects(),
                         std::move(covered),
                         backdrops.backdrop_for({document.figure().meshes, lens.camera(), lens.size(),
                                                 palette, scale, std::move(crowd)}),
                         recorded != nullptr ? &recorded->shape_batch : nullptr,
                         moving.get()};
  const bool through_eyes = parts_.camera.is_at_eyes();
  const Figure own_view = through_eyes ? without_characters(derived.figure, derived.styles) : Figure();
  const Figure radii = radius_marks(document.handles(), derived.styles, lens);
  const Figure rings = ring_marks(document.handles(), handle, lens, scale);
  picture_ = {};  // A batch's is large.
  picture_ = compose({through_eyes ? &own_view : &document.figure(), &radii, &rings,
                      recorded != nullptr ? &recorded->trails : &guide},
                     lens, how, fonts);
  pictured_ = document.id();
  return picture_;
}

void Viewport::describe_picture(const Rect& area, float scale, Fonts& fonts, ControlTree& controls) const {
  for (const Caption& caption : picture_.captions) {
    const vec2 size(fonts.width(caption.text, caption.style), caption.style.size);
    controls.add_to_picture({Role::Label, caption.text},
                            area.min + caption.baseline + vec2(0.5F, -0.36F) * size, size);
  }
  Document& document = parts_.documents.current();
  const Lens lens = parts_.camera.lens();
  for (const Handle& handle : document.handles()) {
    const dvec3 at = as_seen(handle, lens, scale).at;
    const std::optional<dvec2> pixel = lens.pixel_of(at);
    if (!pixel) continue;
    Control control{Role::Handle, document.scene().objects()[handle.object].name,
                    fmt::format("({:g}, {:g}, {:g})", at.x + 0.0, at.y + 0.0, at.z + 0.0),
                    document.selection.contains(handle.object)};
    control.id = static_cast<std::uint32_t>(handle.object);
    controls.add_to_picture(std::move(control), dvec2(area.min) + *pixel, vec2(16 * scale));
  }
}

}  // namespace plumb
