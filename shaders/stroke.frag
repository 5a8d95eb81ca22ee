// Coverage comes from the distance to the stroke, since multisampling triples the cost on a software renderer.
precision highp float;
in vec4 v_colour;
in vec3 v_local;
flat in vec3 v_shape;
out vec4 result;

void main() {
  float beyond = max(max(-v_local.x, v_local.x - v_shape.x), 0.0);
  float coverage = clamp(v_shape.y + 0.5 - length(vec2(beyond, v_local.y)), 0.0, 1.0);
  float period = max(v_shape.z, 1.0);
  float from_dash_middle = abs(mod(v_local.z + 0.2 * period, period) - 0.5 * period);
  float in_dash = v_shape.z > 0.0 ? clamp(0.29 * period + 0.5 - from_dash_middle, 0.0, 1.0) : 1.0;
  result = vec4(v_colour.rgb, v_colour.a * coverage * in_dash);
}
