precision highp float;
uniform sampler2D mask;
in vec2 v_texel;
in vec4 v_colour;
out vec4 result;

void main() { result = vec4(v_colour.rgb, v_colour.a * texture(mask, v_texel).r); }
