// Programs puts the version in front, and defines the blend mode's name, LINEAR and MIPMAPS.

uniform sampler2D image;
uniform sampler2D backdrop;

in vec2 texel;
flat in vec4 bounds;
flat in vec4 tint;

out vec4 result;

vec4 premultiplied(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

// Never reads outside the quad's rectangle, which is what keeps seams from showing between tiles.
vec4 fetch(vec2 at) {
    ivec2 index = ivec2(clamp(at, bounds.xy, bounds.zw));
    bool inside = all(lessThan(uvec2(index), uvec2(textureSize(image, 0))));
    return inside ? premultiplied(texelFetch(image, index, 0)) : vec4(0.0);
}

vec4 sampled() {
#ifdef MIPMAPS
    float level = log2(max(length(dFdx(texel)), length(dFdy(texel))));
    if (level > 0.01) {
        vec2 inset = min(vec2(exp2(ceil(level))), bounds.zw + 1.0 - bounds.xy) / 2.0;
        vec2 at = clamp(texel, bounds.xy + inset, bounds.zw + 1.0 - inset);
        return premultiplied(textureLod(image, at / vec2(textureSize(image, 0)), level));
    }
#endif
#ifdef LINEAR
    // Mixed here, after premultiplying, so that the colour of transparent texels makes no fringe.
    vec2 first = floor(texel - 0.5);
    vec2 weight = texel - 0.5 - first;
    return mix(
        mix(fetch(first), fetch(first + vec2(1.0, 0.0)), weight.x),
        mix(fetch(first + vec2(0.0, 1.0)), fetch(first + 1.0), weight.x),
        weight.y);
#else
    return fetch(floor(texel));
#endif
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
    vec4 color = sampled();
    result = tint * (bounds.z < bounds.x ? vec4(1.0) : color);
#ifndef NORMAL
    // Only the source's colour changes here. OpenGL then lays it over the backdrop as usual.
    vec4 below = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
    vec3 s = result.rgb / max(result.a, 1e-6);
    vec3 b = min(below.rgb / max(below.a, 1e-6), 1.0);
    result.rgb = result.a * mix(s, blended(s, b), below.a);
#endif
}
