#include "ui/panels/answer/mesh_section.h"

#include <fmt/format.h>

#include <numbers>
#include <set>

#include "explain/mesh_drawing.h"
#include "figure/mesh_facets.h"
#include "precision/wording.h"
#include "text/language.h"
#include "text/number_text.h"

namespace plumb {
namespace {

constexpr std::size_t kMaxListedFaults = 200;

std::string brief(double value) { return with_minus_signs(short_decimal(Number::from_double(value))); }

/// Each phrase has a place for the count.
std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return tr(count == 1 ? one : many, precision::count_text(count));
}

void say(Column& column, Painter& painter, const std::string& text) {
  column.paragraph(words(text), painter.font(13), painter.palette().prose);
  column.skip(5);
}

/// Returns the room inside it.
Rect clickable_row(Column& column, Painter& painter, const char* id, std::size_t index, float height,
                   const Control& control, bool& clicked) {
  const Rect row = column.take(painter.target(height)).inset({-painter.px(8), 0});
  const Interaction use = interact(painter, id, static_cast<int>(index), row, control);
  if (use.hovered || control.is_on) Painter::fill(row, painter.tint(Hue::Blue), painter.px(6));
  clicked = use.clicked;
  return row.inset({painter.px(8), painter.px(3)});
}

void show_contacts(std::size_t object, Column& column, const MeshSection& section, Painter& painter) {
  const MeshEvidence& evidence = evidence_of(section.documents.current().scene(), object);
  const Palette& palette = painter.palette();
  column.heading(tr("CONTACTS, DEEPEST FIRST"));
  say(column, painter,
      evidence.has_more_contacts ? tr("Only the deepest are here. Click one to take out its triangle.")
                                 : tr("Click one to take out its triangle."));
  for (std::size_t i = 0; i < evidence.contacts.size(); ++i) {
    const MeshContact& contact = evidence.contacts[i];
    bool clicked = false;
    Rect room = clickable_row(column, painter, "contact", 10'000 * object + i, 42,
                              {Role::ListRow, tr("Take out triangle {}", contact.triangle + 1)}, clicked);
    if (clicked)
      section.edits.later(
          [&section, object, triangle = contact.triangle] { section.editor.take_out(object, triangle); });
    if (!ImGui::IsRectVisible(im(room.min), im(room.max))) continue;
    Rect top{room.min, {room.max.x, room.centre().y}};
    painter.text(top, std::to_string(i + 1), painter.font(12, Weight::Bold),
                 palette[section.documents.current().derived().styles.ink(object).hue]);
    top.min.x += painter.px(24);
    top.min.x += painter.text(top, tr("depth {}", short_decimal(-contact.found.signed_distance)),
                              painter.font(13.5F), palette[Hue::Ink]) +
                 painter.px(8);
    painter.text(top, tr("{} of triangle {}", tr(describe(contact.found.b.feature)), contact.triangle + 1),
                 painter.font(13), palette[Hue::Blue], 1);
    const Vec& n = contact.found.normal;
    painter.text({{room.min.x + painter.px(24), top.max.y}, room.max},
                 with_minus_signs(
                     tr("normal ⟨{}, {}, {}⟩", short_decimal(n.x), short_decimal(n.y), short_decimal(n.z))),
                 painter.font(13), palette[Hue::Grey]);
  }
  column.skip(6);
}

void show_legend(Colouring colouring, const Mesh& mesh, const Styles& styles, Column& column,
                 Painter& painter) {
  constexpr int kSwatches = 48;
  const Rect bar = column.take(painter.px(10));
  const bool is_slopes = colouring == Colouring::Slopes;
  const float ramp = std::floor(bar.size().x * (is_slopes ? 0.72F : 1));
  const auto x_of = [&](int i) { return bar.min.x + std::round(ramp * static_cast<float>(i) / kSwatches); };
  Painter::fill({{x_of(kSwatches), bar.min.y}, bar.max}, kTooSteep);
  for (int i = 0; i < kSwatches; ++i)
    Painter::fill({{x_of(i), bar.min.y}, {x_of(i + 1), bar.max.y}},
                  ramp_colour(colouring, (i + 0.5) / kSwatches));
  const Rect labels = column.take(painter.px(22));
  const Rect under_ramp{labels.min, {x_of(kSwatches), labels.max.y}};
  const auto label = [&](const Rect& room, const std::string& text, float align) {
    painter.text(room, text, painter.font(12), painter.palette()[Hue::Grey], align);
  };
  const std::size_t up = geo::axis_of(styles.scene().up());
  label(under_ramp, is_slopes ? "0°" : brief(mesh.bounds().min[up]), 0);
  label(under_ramp,
        is_slopes ? fmt::format("{:.3g}°", styles.steepest() * 180 / std::numbers::pi)
                  : brief(mesh.bounds().max[up]),
        1);
  if (is_slopes) label(labels, tr("steeper"), 1);
  column.skip(4);
}

std::string summary_of(const Topology& topology) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, Fault::kKinds> kCounts{
      {{phrase("{} hole"), phrase("{} holes")},
       {phrase("{} flipped triangle"), phrase("{} flipped triangles")},
       {phrase("{} collapsed triangle"), phrase("{} collapsed triangles")},
       {phrase("{} crack"), phrase("{} cracks")},
       {phrase("{} crowded edge"), phrase("{} crowded edges")},
       {phrase("{} open rim"), phrase("{} open rims")}}};
  std::string text;
  for (std::size_t kind = 0; kind < Fault::kKinds; ++kind) {
    const auto which = static_cast<Fault::Kind>(kind);
    if (topology.count(which) == 0) continue;
    const std::string item = counted(topology.count(which), kCounts[kind].first, kCounts[kind].second);
    text = text.empty() ? item : tr("{}, {}", text, item);
  }
  if (text.empty()) return tr("It is closed, with no faults.");
  return topology.open_edges == 0
             ? tr("{}.", text)
             : tr("{}; {} in all.", text,
                  counted(topology.open_edges, phrase("{} open edge"), phrase("{} open edges")));
}

void show_faults(const Mesh& mesh, Column& column, const MeshSection& section, Painter& painter) {
  const Topology& topology = mesh.topology();
  const std::optional<FaultId> lit = section.camera.goal().lit_fault;
  for (std::size_t i = 0; i < std::min(topology.faults.size(), kMaxListedFaults); ++i) {
    bool clicked = false;
    Rect room = clickable_row(
        column, painter, "fault", i, 25,
        {Role::ListRow, fault_text(topology.faults[i]), {}, lit == FaultId{mesh.serial(), i}}, clicked);
    if (clicked) section.edits.later([&section, i] { section.editor.look_at_fault(i); });
    if (!ImGui::IsRectVisible(im(room.min), im(room.max))) continue;
    Painter::disc({room.min.x + painter.px(4), room.centre().y}, painter.px(4),
                  painter.palette()[hue_of(topology.faults[i].kind)]);
    room.min.x += painter.px(16);
    painter.text(room, fault_text(topology.faults[i]), painter.font(13), painter.palette()[Hue::Ink]);
  }
  if (topology.faults.size() > kMaxListedFaults)
    say(column, painter,
        tr("and {} more. J steps through them all.", topology.faults.size() - kMaxListedFaults));
}

}  // namespace

void MeshSection::show_answers(Column& column, Painter& painter) const {
  const Scene& scene = documents.current().scene();
  const Walking* walking = camera.walking();
  Chips chips(column, painter, "walk");
  if (actions.is_enabled(action::kWalk))
    chips.add(actions, action::kWalk, walking != nullptr ? tr("Stop walking") : tr("Walk (G)"));
  if (walking != nullptr) chips.add(actions, action::kThroughEyes);
  std::set<std::pair<const Mesh*, std::size_t>> offered;
  std::optional<std::size_t> touching;
  for (const std::size_t object : mesh_answers(documents.current())) {
    const MeshEvidence& evidence = evidence_of(scene, object);
    if (!evidence.contacts.empty()) {
      touching = object;
    } else if (offered.emplace(evidence.mesh.get(), evidence.triangle).second &&
               chips.add(tr("Take out triangle {}", evidence.triangle + 1))) {
      edits.later([this, object, triangle = evidence.triangle] { editor.take_out(object, triangle); });
    }
  }
  if (walking != nullptr && !walking->gap.empty()) column.callout(words(walking->gap), Hue::Red);
  if (touching) show_contacts(*touching, column, *this, painter);
}

void MeshSection::show_mesh(Column& column, Painter& painter) const {
  const std::optional<std::size_t> object = active_mesh(documents.current());
  if (!object) return;
  const Styles& styles = documents.current().derived().styles;
  const Mesh& mesh = mesh_of(styles.scene(), *object);
  const Double3 size = mesh.bounds().max - mesh.bounds().min;
  column.heading(tr("THE MESH"));
  say(column, painter,
      tr("{} has {} and {}.", styles.scene().objects()[*object].name,
         counted(mesh.size(), phrase("{} triangle"), phrase("{} triangles")),
         counted(mesh.soup().vertices.size(), phrase("{} vertex"), phrase("{} vertices"))));
  say(column, painter, tr("It measures {} × {} × {}.", brief(size.x), brief(size.y), brief(size.z)));
  if (const std::optional<Up> up = file_up(documents.current())) {
    say(column, painter, tr("Which axis points up in its file?"));
    Chips chips(column, painter, "up");
    for (const Up choice : {Up::Z, Up::Y}) {
      const ActionId id = choice == up ? ActionId() : action::kOtherUpAxis;
      if (chips.add({Role::Option, choice == Up::Z ? tr("Z is up") : tr("Y is up"), {}, choice == up, id}) &&
          choice != up)
        actions.perform(id);
    }
    column.skip(6);
  }
  if (mesh.size() == 0) {
    see_inside.show(column, painter);
    return;
  }
  const Colouring colouring = styles.of(*object).colouring.value_or(Colouring::Plain);
  Chips colours(column, painter, "colouring");
  for (const auto& [choice, label] :
       {std::pair(Colouring::Plain, tr("Plain")), std::pair(Colouring::Heights, tr("By height")),
        std::pair(Colouring::Slopes, tr("By slope"))}) {
    if (colours.add_option(label, choice == colouring))
      edits.later([this, wanted = choice] { editor.colour(wanted); });
  }
  column.skip(6);
  if (colouring != Colouring::Plain && camera.goal().meshes.back_faces != BackFaces::Coloured)
    show_legend(colouring, mesh, styles, column, painter);
  see_inside.show(column, painter, shows_faults(documents.current()));
  column.heading(tr("FAULTS"));
  say(column, painter, summary_of(mesh.topology()));
  if (mesh.topology().faults.empty()) return;
  Chips(column, painter, "faults").add(actions, action::kShowFaults);
  if (shows_faults(documents.current())) show_faults(mesh, column, *this, painter);
}

}  // namespace plumb
