precision highp float;
in vec4 v_colour;
in vec3 v_reach;
flat in vec3 v_wires;
out vec4 result;

void main() {
  vec3 covered = clamp(1.0 - v_reach, 0.0, 1.0) * v_wires;
  float line = max(covered.x, max(covered.y, covered.z));
  result = vec4(v_colour.rgb * (1.0 - 0.3 * line), min(v_colour.a + 0.4 * line, 1.0));
}
