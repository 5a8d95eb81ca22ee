// Parts of a target, at their places in a window. A window's top row comes last.
uniform vec2 viewport;
layout(location = 0) in vec2 at;
layout(location = 1) in vec2 texel;
out vec2 v_texel;

void main() {
  v_texel = texel;
  gl_Position = vec4(vec2(1.0, -1.0) * (2.0 * at / viewport - 1.0), 0.0, 1.0);
}
