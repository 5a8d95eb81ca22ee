/* drop WINDOW TEXT [TYPE]: drops the text on an X11 window, by the XDND protocol. */

#include <X11/Xlib.h>
#include <stdlib.h>
#include <string.h>

static Display* display;

static Atom atom(const char* name) { return XInternAtom(display, name, False); }

static void send_message(Window target, const char* type, Window source, long second, long third,
                         long fifth) {
  XEvent event = {.xclient = {.type = ClientMessage,
                              .window = target,
                              .message_type = atom(type),
                              .format = 32,
                              .data.l = {(long)source, second, third, 0, fifth}}};
  XSendEvent(display, target, False, NoEventMask, &event);
}

int main(int count, char** arguments) {
  display = XOpenDisplay(NULL);
  if (count < 3 || display == NULL) return 2;
  const Window target = strtoul(arguments[1], NULL, 10);
  const Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
  XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
  send_message(target, "XdndEnter", source, 5L << 24, (long)atom(count > 3 ? arguments[3] : "text/plain"), 0);
  send_message(target, "XdndPosition", source, 0, 0, (long)atom("XdndActionCopy"));
  send_message(target, "XdndDrop", source, 0, CurrentTime, 0);
  for (XEvent event;;) {
    XNextEvent(display, &event);
    if (event.type == ClientMessage && event.xclient.message_type == atom("XdndFinished")) return 0;
    if (event.type != SelectionRequest) continue;
    const XSelectionRequestEvent asked = event.xselectionrequest;
    XChangeProperty(display, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                    (const unsigned char*)arguments[2], (int)strlen(arguments[2]));
    XEvent answer = {.xselection = {.type = SelectionNotify,
                                    .requestor = asked.requestor,
                                    .selection = asked.selection,
                                    .target = asked.target,
                                    .property = asked.property,
                                    .time = asked.time}};
    XSendEvent(display, asked.requestor, False, NoEventMask, &answer);
  }
}
