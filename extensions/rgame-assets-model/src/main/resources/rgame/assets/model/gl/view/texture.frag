// The viewer puts a version, SAMPLER and WHERE before this.

uniform SAMPLER texels;
uniform float level;
uniform float layer;
uniform int face;
uniform bool srgb;
uniform bool floats;

in vec2 uv;

out vec4 fragment;

vec3 direction() {
    vec2 at = 2.0 * uv - 1.0;
    return vec3[](
        vec3(1, -at.y, -at.x), vec3(-1, -at.y, at.x), vec3(at.x, 1, at.y),
        vec3(at.x, -1, -at.y), vec3(at.x, -at.y, 1), vec3(-at.x, -at.y, -1))[face];
}

void main() {
    vec4 texel = max(textureLod(texels, WHERE, level), 0.0);
    vec3 color = floats ? texel.rgb / (1.0 + texel.rgb) : texel.rgb;
    if (srgb || floats) {
        color = mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
    }
    ivec2 square = ivec2(gl_FragCoord.xy) / 16;
    vec3 checker = vec3((square.x + square.y) % 2 == 0 ? 0.28 : 0.34);
    fragment = vec4(mix(checker, color, min(texel.a, 1.0)), 1);
}
