#pragma once

#include <optional>
#include <string>

#include "session/edit_queue.h"
#include "session/editing/number_entry.h"
#include "session/focus.h"
#include "session/mode.h"
#include "ui/widgets/painter.h"

namespace plumb {

/// The fields of the object list. Each shows one number of an input: drag it sideways, or click it and type.
class NumberFields {
 public:
  struct Parts {
    Documents& documents;
    CameraControl& camera;
    Mode& mode;
    Focus& focus;
    EditQueue& edits;
  };

  explicit NumberFields(Parts parts) : parts_(parts) {}

  void field(const Rect& rect, const InputNumber& number, Painter& painter);
  void slider(const Rect& rect, const Site& input, const SliderRange& range, Ink ink, Painter& painter);
  /// Call it after every pass. It enters what was typed in a field that has lost the keyboard, or is no
  /// longer shown.
  void end_pass();

 private:
  struct Place {
    std::uint64_t document = 0;
    InputNumber number;
    friend bool operator==(const Place&, const Place&) = default;
  };

  void type_in(const Rect& rect, const InputNumber& number, const std::string& name, Painter& painter);
  void play_button(const Rect& rect, std::size_t object, Painter& painter);

  Parts parts_;
  std::optional<Place> typing_;
  std::string text_;
  std::string written_;   ///< The text before the typing.
  bool is_open_ = false;  ///< The field that is being typed in was shown in this pass, and goes on.
  double held_value_ = 0;
  bool has_moved_ = false;
};

}  // namespace plumb
