// Programs puts the version in front, and defines the blend mode's name and the features.

const int SOLID = 6;
const int EMPTY = 7;

uniform sampler2D image0, image1, image2, image3;
uniform sampler2D backdrop;
uniform vec3 field; // a distance field's range, how far it grows, and 1 if it is in alpha
uniform isamplerBuffer cells; // a cell's source: its x, and its y above three bits that name the image

in vec2 inQuad;
flat in vec4 quad;
flat in vec4 tint;

out vec4 result;

// A rectangle of an image, a point inside it, and how many times it is halved on its way to the canvas.
struct Source {
    ivec2 corner;
    vec2 size;
    vec2 point;
    float level;
};

// Makes a texel ready for mixing: a colour is premultiplied, and distances stay as they are.
vec4 prepared(vec4 texel) {
#ifdef FIELD
    return texel;
#else
    return vec4(texel.rgb * texel.a, texel.a);
#endif
}

// Never reads outside the rectangle, which is what keeps seams from showing between tiles.
vec4 fetch(sampler2D image, Source source, vec2 at) {
    ivec2 index = source.corner + ivec2(clamp(at, vec2(0.0), source.size - 1.0));
    bool inside = all(lessThan(uvec2(index), uvec2(textureSize(image, 0))));
    return inside ? prepared(texelFetch(image, index, 0)) : vec4(0.0);
}

vec4 filtered(sampler2D image, Source source) {
#ifdef MIPMAPS
    if (source.level > 0.01) {
        vec2 inset = min(vec2(exp2(ceil(source.level))), source.size) / 2.0;
        vec2 at = vec2(source.corner) + clamp(source.point, inset, source.size - inset);
        return prepared(textureLod(image, at / vec2(textureSize(image, 0)), source.level));
    }
#endif
#ifdef LINEAR
    // Mixed here, after premultiplying, so that the colour of transparent texels makes no fringe.
    vec2 first = floor(source.point - 0.5);
    vec2 weight = source.point - 0.5 - first;
    return mix(
        mix(fetch(image, source, first), fetch(image, source, first + vec2(1.0, 0.0)), weight.x),
        mix(fetch(image, source, first + vec2(0.0, 1.0)), fetch(image, source, first + 1.0), weight.x),
        weight.y);
#else
    return fetch(image, source, source.point);
#endif
}

vec4 shown(sampler2D image, Source source) {
    vec4 texel = filtered(image, source);
#ifdef FIELD
    float median = max(min(texel.r, texel.g), min(max(texel.r, texel.g), texel.b));
    float inside = mix(median, texel.a, field.z) - 0.5 + field.y / field.x;
    return vec4(clamp(inside * max(field.x * exp2(-source.level), 1.0) + 0.5, 0.0, 1.0));
#else
    return texel;
#endif
}

vec4 sampled() {
    float index = clamp(floor(inQuad.x / quad.x), 0.0, quad.w - 1.0);
    ivec2 cell = texelFetch(cells, int(quad.z + index)).xy;
    int slot = cell.y & 7;
    float level = log2(max(length(dFdx(inQuad)), length(dFdy(inQuad))));
    Source source = Source(ivec2(cell.x, cell.y >> 3), quad.xy, inQuad - vec2(index * quad.x, 0.0), level);
#ifdef SEVERAL_IMAGES
    if (slot == 1) return shown(image1, source);
    if (slot == 2) return shown(image2, source);
    if (slot == 3) return shown(image3, source);
#endif
    return slot == SOLID ? vec4(1.0) : slot == EMPTY ? vec4(0.0) : shown(image0, source);
}

#ifndef NORMAL
vec3 hardLight(vec3 light, vec3 lit) {
    return mix(2.0 * light * lit, 1.0 - 2.0 * (1.0 - light) * (1.0 - lit), step(0.5, light));
}

// The colour where both the source, s, and the backdrop, b, are opaque.
vec3 blended(vec3 s, vec3 b) {
#if defined(MULTIPLY)
    return s * b;
#elif defined(OVERLAY)
    return hardLight(b, s);
#elif defined(DARKEN)
    return min(s, b);
#elif defined(LIGHTEN)
    return max(s, b);
#elif defined(COLOR_DODGE)
    return min(b / max(1.0 - s, 1e-4), 1.0);
#elif defined(COLOR_BURN)
    return 1.0 - min(max(0.99999 - b, 0.0) / max(s, 1e-4), 1.0);
#elif defined(HARD_LIGHT)
    return hardLight(s, b);
#elif defined(SOFT_LIGHT)
    vec3 raised = mix(((16.0 * b - 12.0) * b + 4.0) * b, sqrt(b), step(0.25, b));
    return b + (2.0 * s - 1.0) * mix(b * (1.0 - b), raised - b, step(0.5, s));
#elif defined(DIFFERENCE)
    return abs(s - b);
#elif defined(EXCLUSION)
    return s + b - 2.0 * s * b;
#endif
}
#endif

void main() {
    result = tint * sampled();
#ifndef NORMAL
    // Only the source's colour changes here. OpenGL then lays it over the backdrop as usual.
    vec4 below = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
    vec3 s = result.rgb / max(result.a, 1e-6);
    vec3 b = min(below.rgb / max(below.a, 1e-6), 1.0);
    result.rgb = result.a * mix(s, blended(s, b), below.a);
#endif
}
