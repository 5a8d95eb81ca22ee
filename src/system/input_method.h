#pragma once

namespace plumb {

/// Once this thread's window is open. On Windows, SDL keeps an input method's requests to show its
/// candidates, and shows none itself. This passes them to the system.
void let_input_method_show_candidates();

}  // namespace plumb
