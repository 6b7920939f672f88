// Every part of a view is a function of the distance from a rounded box. Colours are premultiplied.
#ifdef GL_ES
#extension GL_OES_standard_derivatives : enable
precision highp float;
#endif

varying vec4 v_box;
varying vec4 v_radii;
varying vec4 v_color;

// How far the point is inside the left, top, right and bottom edges.
vec4 depths() {
    return vec4(v_box.xy, v_box.zw - v_box.xy);
}

// The size of a pixel in points, across each axis of the box.
vec2 pixelSize() {
    vec2 dx = dFdx(v_box.xy);
    vec2 dy = dFdy(v_box.xy);
    return max(sqrt(dx * dx + dy * dy), 1e-6);
}

// The share of the pixel that a box with elliptical corners covers.
float coverage(vec4 depth, vec4 radiiX, vec4 radiiY, vec2 pixel) {
    vec4 edges = clamp(0.5 + depth / pixel.xyxy, 0.0, 1.0);
    vec2 spans = max(edges.xy + edges.zw - 1.0, 0.0);
    float covered = spans.x * spans.y;
    vec4 x = max(radiiX - depth.xzzx, 0.0);
    vec4 y = max(radiiY - depth.yyww, 0.0);
    vec4 inCorner = step(1e-3, min(min(x, y), min(radiiX, radiiY)));
    if (dot(inCorner, inCorner) > 0.0) {
        radiiX = max(radiiX, 1e-3);
        radiiY = max(radiiY, 1e-3);
        x /= radiiX;
        y /= radiiY;
        vec4 reach = sqrt(x * x + y * y);
        x *= pixel.x / radiiX;
        y *= pixel.y / radiiY;
        vec4 pixelsOutside = (reach - 1.0) * reach * inversesqrt(max(x * x + y * y, 1e-20));
        vec4 corners = 1.0 - inCorner * clamp(0.5 + pixelsOutside, 0.0, 1.0);
        covered = min(covered, min(min(corners.x, corners.y), min(corners.z, corners.w)));
    }
    return covered;
}

#ifdef PLAIN

void main() {
    gl_FragColor = v_color * coverage(depths(), v_radii, v_radii, pixelSize());
}

#else

uniform sampler2D u_image;
uniform sampler2D u_glyphs;

varying vec4 v_detail;
varying vec4 v_under;
varying vec3 v_mode;

float option(float bit) {
    return mod(floor((v_mode.y + 0.5) / bit), 2.0);
}

float least(vec4 v) {
    return min(min(v.x, v.y), min(v.z, v.w));
}

// The radius of the corner that a point, given from the centre, is nearest to.
float radiusNear(vec2 point) {
    vec2 pair = point.y < 0.0 ? v_radii.xy : v_radii.wz;
    return point.x < 0.0 ? pair.x : pair.y;
}

float distanceOutside(vec2 point, vec2 halfSize, float radius) {
    vec2 past = abs(point) - halfSize + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

// The share of a standard normal distribution that lies below a value, to within 0.001.
float below(float value) {
    float x = clamp(value, -5.0, 5.0);
    return 1.0 / (1.0 + exp(-x * (1.5976 + 0.070566 * x * x)));
}

// The detail is the offset, the growth and the deviation.
float shadow(vec2 pixel) {
    vec2 point = v_box.xy - 0.5 * v_box.zw - v_detail.xy;
    vec2 halfSize = max(0.5 * v_box.zw + v_detail.z, 0.0);
    float thinnest = min(halfSize.x, halfSize.y);
    float deviation = max(v_detail.w, 0.15 * pixel.x);
    float radius = radiusNear(point);
    radius = radius > 0.0 ? max(radius + v_detail.z, 0.0) : 0.0;
    // Blurring rounds a corner off much as a larger radius would.
    radius = min(length(vec2(radius, 1.8 * deviation)), max(radius, thinnest));
    float outside = distanceOutside(point, halfSize, radius);
    return below(-outside / deviation) - below((-outside - 2.0 * thinnest) / deviation);
}

// Each quarter of the outline holds a whole number of dashes, so the pattern closes.
float dashes(float width, float dotted, float pixel) {
    vec2 point = v_box.xy - 0.5 * v_box.zw;
    vec2 halfSize = 0.5 * (v_box.zw - width);
    float radius = clamp(radiusNear(point) - 0.5 * width, 0.0, min(halfSize.x, halfSize.y));
    vec2 straight = halfSize - radius;
    vec2 past = abs(point) - straight;
    float quarter = straight.x + straight.y + 1.5708 * radius;
    float along = min(past.x, past.y) > 0.0
            ? straight.x + radius * atan(past.x, past.y)
            : past.x < past.y ? abs(point.x) : quarter - abs(point.y);
    float period = quarter / max(1.0, floor(quarter / (width * mix(6.0, 2.0, dotted)) + 0.5));
    float fromMiddle = abs(mod(along + 0.5 * period, period) - 0.5 * period);
    float outside = dotted > 0.5
            ? length(vec2(fromMiddle, distanceOutside(point, halfSize, radius))) - 0.5 * width
            : fromMiddle - 0.25 * period;
    return clamp(0.5 - outside / pixel, 0.0, 1.0);
}

// The detail is the four widths. A point belongs to the side whose border it is least far through.
vec4 border(vec4 depth, float covered, vec2 pixel) {
    vec4 widths = v_detail;
    float inner = coverage(depth - widths, v_radii - widths.xzzx, v_radii - widths.yyww, pixel);
    float ring = max(covered - inner, 0.0);
    float widest = -least(-widths);
    vec4 sides = vec4(option(1.0), option(2.0), option(4.0), option(8.0));
    vec4 through = depth / max(widths, 1e-6) + 1e9 * step(widths, vec4(0.0));
    float lead = least(through + 1e9 * sides) - least(through + 1e9 * (1.0 - sides));
    ring *= clamp(0.5 + lead * widest / (1.4 * pixel.x), 0.0, 1.0);
    if (v_mode.y > 15.5) {
        ring *= dashes(widest, option(32.0), pixel.x);
    }
    return v_color * ring + v_under * (covered - ring * v_color.a);
}

// The detail is the place in the image, and the deviation of its blur.
vec4 image(float covered, vec2 texel) {
    vec2 place = v_detail.xy;
    vec4 color = vec4(0.0);
    if (v_detail.z > 0.0) {
        // Each tap reads a mipmap that is as coarse as the gap between taps.
        float bias = log2(max(1.0, v_detail.z / texel.x));
        for (int x = -2; x <= 2; x++) {
            for (int y = -2; y <= 2; y++) {
                vec2 tap = vec2(x, y);
                color += exp(-0.5 * dot(tap, tap)) / 6.1689 * texture2D(u_image, place + 0.85 * tap * v_detail.zw, bias);
            }
        }
    } else {
        color = texture2D(u_image, place);
    }
    vec2 within = clamp(0.5 + min(place, 1.0 - place) / texel + 1e9 * option(2.0) * (1.0 + abs(place)), 0.0, 1.0);
    return mix(color, v_color * color.a, option(1.0)) * min(covered, within.x * within.y);
}

void main() {
    vec2 pixel = pixelSize();
    vec2 texel = max(fwidth(v_detail.xy), 1e-7);
    vec4 depth = depths();
    float kind = v_mode.x;
    vec4 color;
    if (kind > 4.5) {
        color = v_color * texture2D(u_glyphs, v_detail.xy).a;
    } else {
        float covered = coverage(depth, v_radii, v_radii, pixel);
        if (kind < 0.5) {
            color = v_color * covered;
        } else if (kind < 1.5) {
            color = border(depth, covered, pixel);
        } else if (kind < 2.5) {
            // Under an opaque box, a shadow that faded with the box's edge would leave a pale line.
            float beside = mix(1.0 - covered, step(covered, 0.999), option(2.0));
            float shade = shadow(pixel);
            color = v_color * mix(shade * beside, (1.0 - shade) * covered, option(1.0));
        } else if (kind < 3.5) {
            color = image(covered, texel);
        } else {
            color = texture2D(u_image, gl_FragCoord.xy * v_detail.xy) * covered;
        }
    }
    gl_FragColor = color * v_mode.z;
}

#endif
