#pragma once

// Returns 1 on the crest of a wave, a half beside it, and else 0.
float crest(vec2 place, float seconds) {
    vec2 p = place * vec2(0.11, 0.2) - vec2(0.0, 0.5 * seconds);
    p += 0.7 * sin(1.3 * p.yx + vec2(0.9, 0.7) * seconds);
    float height = abs(sin(p.x + 0.4 * p.y) + sin(p.y - 0.3 * p.x) + 0.5 * sin(0.7 * p.x + seconds));
    return height < 0.1 ? 1.0 : height < 0.28 ? 0.5 : 0.0;
}
