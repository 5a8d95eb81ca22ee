// A rectangle, whose corners are shares of the viewport.
uniform vec2 viewport;
layout(location = 0) in vec2 corner;
out vec2 v_pixel;

void main() {
  v_pixel = corner * viewport;
  gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}
