// Puts back the colours and depths of meshes that were drawn earlier.
precision highp float;
uniform sampler2D colours;
uniform highp sampler2D depths;
in vec2 v_pixel;
out vec4 result;

void main() {
  result = texelFetch(colours, ivec2(v_pixel), 0);
  gl_FragDepth = texelFetch(depths, ivec2(v_pixel), 0).r;
}
