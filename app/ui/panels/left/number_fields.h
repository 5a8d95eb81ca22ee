#pragma once

#include <optional>
#include <string>

#include "scene/edit/edit.h"
#include "session/workspace.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The fields of the object list. Each shows one number of an input: drag it sideways, or click it and type.
class NumberFields {
 public:
  /// `axis` chooses a coordinate, and is empty for a number.
  void field(const Rect& rect, const Site& input, std::optional<std::size_t> axis, Workspace& workspace,
             Painter& painter);
  static void slider(const Rect& rect, const Site& input, const SliderRange& range, Ink ink,
                     Workspace& workspace, Painter& painter);
  /// Call it after every pass. It enters what was typed in a field that has lost the keyboard, or is no
  /// longer shown.
  void end_pass(Workspace& workspace);

 private:
  struct Place {
    std::uint64_t document = 0;
    Site input;
    std::optional<std::size_t> axis;
    friend bool operator==(const Place&, const Place&) = default;
  };

  void type_in(const Rect& rect, const Place& place);

  std::optional<Place> typing_;
  std::string text_;
  std::string written_;   ///< The text before the typing.
  bool is_open_ = false;  ///< The field that is being typed in was shown in this pass, and goes on.
  bool needs_focus_ = false;
  double held_value_ = 0;
  bool has_moved_ = false;
};

}  // namespace plumb
