#include "system/input_method.h"

namespace plumb {

void let_input_method_show_candidates() {}

}  // namespace plumb
