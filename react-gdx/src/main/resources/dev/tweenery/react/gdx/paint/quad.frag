// Every part of a view is a function of the distance from a rounded box. Colours are premultiplied.
#ifdef GL_ES
#extension GL_OES_standard_derivatives : enable
precision highp float;
#endif

varying vec4 v_box;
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

// The share of the pixel that a box with square corners covers.
float squareCoverage(vec4 depth, vec2 pixel) {
    vec4 edges = clamp(0.5 + depth / pixel.xyxy, 0.0, 1.0);
    vec2 spans = max(edges.xy + edges.zw - 1.0, 0.0);
    return spans.x * spans.y;
}

#ifdef ROUNDED

varying vec4 v_radii;

// The radii along y. A negative one is that of an ellipse along x, which has the proportions of the box.
vec4 radiiDown() {
    return max(v_radii, -v_radii * v_box.w / max(v_box.z, 1e-6));
}

// The share of the pixel that a box with elliptical corners covers.
float coverage(vec4 depth, vec4 radiiX, vec4 radiiY, vec2 pixel) {
    float covered = squareCoverage(depth, pixel);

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

#endif

#ifndef ROUNDED

void main() {
    gl_FragColor = v_color * squareCoverage(depths(), pixelSize());
}

#elif !defined(DETAILED)

void main() {
    gl_FragColor = v_color * coverage(depths(), abs(v_radii), radiiDown(), pixelSize());
}

#else

uniform sampler2D u_image;
uniform vec2 u_imageSize;
uniform sampler2D u_glyphs;

varying vec4 v_detail;
varying vec4 v_extra;
varying vec3 v_mode;

float option(float bit) {
    return mod(floor((v_mode.y + 0.5) / bit), 2.0);
}

float least(vec4 v) {
    return min(min(v.x, v.y), min(v.z, v.w));
}

// The radii of the corner that a point, given from the centre, is nearest to.
vec2 radiusNear(vec2 point) {
    vec4 down = radiiDown();
    vec4 pair = point.y < 0.0 ? vec4(v_radii.xy, down.xy) : vec4(v_radii.wz, down.wz);
    return abs(point.x < 0.0 ? pair.xz : pair.yw);
}

// Exact for a circle, and close to it near an ellipse.
float distanceOutside(vec2 point, vec2 halfSize, vec2 radius) {
    radius = max(radius, 1e-3);
    vec2 beyond = abs(point) - halfSize;
    vec2 past = (beyond + radius) / radius;
    if (min(past.x, past.y) <= 0.0) {
        return max(beyond.x, beyond.y);
    }
    float reach = length(past);
    return (reach - 1.0) * reach / length(past / radius);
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
    vec2 radius = radiusNear(point);
    radius = sign(radius) * max(radius + v_detail.z, 0.0);
    // Blurring rounds a corner off much as a radius of 1.8 deviations would.
    radius = min(sqrt(radius * radius + 3.24 * deviation * deviation), max(radius, thinnest));
    float outside = distanceOutside(point, halfSize, radius);
    return below(-outside / deviation) - below((-outside - 2.0 * thinnest) / deviation);
}

// Each quarter of the outline holds a whole number of dashes, so the pattern closes.
float dashes(float width, float dotted, float pixel) {
    vec2 point = v_box.xy - 0.5 * v_box.zw;
    vec2 halfSize = 0.5 * (v_box.zw - width);
    vec2 radius = max(min(radiusNear(point) - 0.5 * width, halfSize), 1e-3);
    float mean = 0.5 * (radius.x + radius.y);
    vec2 straight = halfSize - radius;
    vec2 past = abs(point) - straight;
    float quarter = straight.x + straight.y + 1.5708 * mean;
    float along = min(past.x, past.y) > 0.0
            ? straight.x + mean * atan(past.x / radius.x, past.y / radius.y)
            : past.x < past.y ? abs(point.x) : quarter - abs(point.y);
    float period = quarter / max(1.0, floor(quarter / (width * mix(6.0, 2.0, dotted)) + 0.5));
    float fromMiddle = abs(mod(along + 0.5 * period, period) - 0.5 * period);
    float outside = dotted > 0.5
            ? length(vec2(fromMiddle, distanceOutside(point, halfSize, radius))) - 0.5 * width
            : fromMiddle - 0.25 * period;
    return clamp(0.5 - outside / pixel, 0.0, 1.0);
}

// The detail is the four widths, and the extra the colour under them. A point belongs to the side whose border it is
// least far through.
vec4 border(vec4 depth, float covered, vec2 pixel) {
    vec4 widths = v_detail;
    float inner = coverage(depth - widths, abs(v_radii) - widths.xzzx, radiiDown() - widths.yyww, pixel);
    float ring = max(covered - inner, 0.0);
    float widest = -least(-widths);
    vec4 sides = vec4(option(1.0), option(2.0), option(4.0), option(8.0));
    vec4 through = depth / max(widths, 1e-6) + 1e9 * step(widths, vec4(0.0));
    float lead = least(through + 1e9 * sides) - least(through + 1e9 * (1.0 - sides));
    ring *= clamp(0.5 + lead * widest / (1.4 * pixel.x), 0.0, 1.0);
    if (v_mode.y > 15.5) {
        ring *= dashes(widest, option(32.0), pixel.x);
    }
    return v_color * ring + v_extra * (covered - ring * v_color.a);
}

// The detail is the place in the gradient and the offsets of two stops, and the extra the second one's colour.
vec4 gradient() {
    float offset = mix(v_detail.x, length(v_detail.xy), option(1.0));
    float between = max(option(2.0), step(v_detail.z, offset)) * max(option(4.0), 1.0 - step(v_detail.w, offset));
    return between * mix(v_color, v_extra, clamp((offset - v_detail.z) / max(v_detail.w - v_detail.z, 1e-6), 0.0, 1.0));
}

// The detail is the place in the image and the deviation of its blur, and the extra the rectangle that may be read, all
// in texels. A mipmap would mix an atlas's neighbours, so an image that is shrunk or blurred takes several taps instead.
vec4 image(float covered, vec2 texel) {
    vec2 repeats = vec2(option(2.0), option(4.0));
    float blurred = step(1e-6, v_detail.z);
    float pixelated = option(8.0) * (1.0 - blurred);
    float straight = option(16.0);
    vec2 span = mix(texel, 4.9 * v_detail.zw, blurred);
    vec2 taps = mix(clamp(ceil(0.5 * texel * (1.0 - pixelated) - 0.01), 1.0, 7.0), vec2(7.0), blurred);
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int x = 0; x < 7; x++) {
        if (float(x) >= taps.x) break;
        for (int y = 0; y < 7; y++) {
            if (float(y) >= taps.y) break;
            vec2 along = (vec2(x, y) + 0.5) / taps - 0.5;
            vec2 place = v_detail.xy + along * span;
            place = mix(place, v_extra.xy + mod(place - v_extra.xy, v_extra.zw - v_extra.xy), repeats);
            place = min(max(mix(place, floor(place) + 0.5, pixelated), v_extra.xy + 0.5), v_extra.zw - 0.5);
            vec4 color = texture2D(u_image, place / u_imageSize, -16.0);
            float weight = exp(-12.0 * blurred * dot(along, along));
            sum += weight * vec4(color.rgb * mix(1.0, color.a, straight), color.a);
            total += weight;
        }
    }
    sum /= total;
    vec2 within = clamp(0.5 + min(v_detail.xy - v_extra.xy, v_extra.zw - v_detail.xy) / texel, 0.0, 1.0);
    return mix(sum, v_color * sum.a, option(1.0)) * min(covered, max(within.x * within.y, 1.0 - option(32.0)));
}

void main() {
    vec2 pixel = pixelSize();
    vec2 texel = max(fwidth(v_detail.xy), 1e-7);
    vec4 depth = depths();
    float kind = v_mode.x;
    vec4 color;
    if (kind > 5.5) {
        color = v_color * texture2D(u_glyphs, v_detail.xy).a;
    } else {
        float covered = coverage(depth, abs(v_radii), radiiDown(), pixel);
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
        } else if (kind < 4.5) {
            color = texture2D(u_image, gl_FragCoord.xy / u_imageSize) * covered;
        } else {
            color = gradient() * covered;
        }
    }
    gl_FragColor = color * v_mode.z;
}

#endif
