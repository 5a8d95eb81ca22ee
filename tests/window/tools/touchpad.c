/* Preloaded, it makes each click of the wheel a quarter of a notch, as a touchpad gives and xdotool cannot.
 */

#define _GNU_SOURCE
#include <SDL_events.h>
#include <dlfcn.h>

int SDL_WaitEventTimeout(SDL_Event* event, int timeout) {
  int (*wait_for_event)(SDL_Event*, int) = dlsym(RTLD_NEXT, "SDL_WaitEventTimeout");
  const int has_event = wait_for_event(event, timeout);
  if (has_event && event->type == SDL_MOUSEWHEEL) event->wheel.preciseY /= 4;
  return has_event;
}
