#version 330 core

const float AMBIENT = 0.25;

uniform vec4 baseColor;
uniform bool hasTexture;
uniform sampler2D baseColorTexture;
uniform float alphaCutoff;
uniform bool blends;
uniform bool lit;
uniform bool hasNormals;
uniform vec3 towardsLight;

in vec3 worldPosition;
in vec3 worldNormal;
in vec2 uv;
in vec4 tint;

out vec4 fragment;

vec3 toSrgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

void main() {
    vec4 color = baseColor * tint * (hasTexture ? texture(baseColorTexture, uv) : vec4(1));
    // A primitive without normals is shaded flat, as glTF asks.
    vec3 facing = hasNormals ? (gl_FrontFacing ? worldNormal : -worldNormal) : cross(dFdx(worldPosition), dFdy(worldPosition));
    if (color.a < alphaCutoff) {
        discard;
    }
    if (lit) {
        color.rgb *= AMBIENT + (1.0 - AMBIENT) * max(dot(normalize(facing), towardsLight), 0.0);
    }
    fragment = vec4(toSrgb(clamp(color.rgb, 0.0, 1.0)), blends ? color.a : 1.0);
}
