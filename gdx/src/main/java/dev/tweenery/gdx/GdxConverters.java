package dev.tweenery.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.curve.Curve;
import dev.tweenery.motion.Converter;
import dev.tweenery.motion.Converters;
import java.util.Arrays;
import java.util.Objects;

/** Converters for libGDX's types. A run copies the values that it is given, so they may be reused at once. */
public final class GdxConverters {
    /** Colours, mixed in premultiplied OKLab. */
    public static final Converter<Color> COLOR = color(ColorSpace.OKLAB);

    /** Vectors, as x and y. */
    public static final Converter<Vector2> VECTOR2 = Converter.of(
            2,
            (value, out) -> {
                out[0] = value.x;
                out[1] = value.y;
            },
            in -> write(new Vector2(), in));

    /** Vectors, as x, y and z. */
    public static final Converter<Vector3> VECTOR3 = Converter.of(
            3,
            (value, out) -> {
                out[0] = value.x;
                out[1] = value.y;
                out[2] = value.z;
            },
            in -> write(new Vector3(), in));

    /** Rectangles, as x, y, width and height. An overshoot stops at a size of zero. */
    public static final Converter<Rectangle> RECTANGLE = Converter.of(
            4,
            (value, out) -> {
                out[0] = value.x;
                out[1] = value.y;
                out[2] = value.width;
                out[3] = value.height;
            },
            in -> write(new Rectangle(), in));

    /** Rotations, which go the shorter way and keep a length of 1. */
    public static final Converter<Quaternion> QUATERNION = new OfQuaternion();

    private GdxConverters() {}

    /** Colours, mixed in the given space. */
    public static Converter<Color> color(ColorSpace space) {
        return Converters.color(
                space, GdxConverters::toRgba, (in, vector) -> write(new Color(), in, vector), Color::new);
    }

    /** One of the engine's colours, such as a colour node's, as libGDX's. */
    public static Color toColor(Rgba color) {
        return new Color((float) color.red(), (float) color.green(), (float) color.blue(), (float) color.alpha());
    }

    /** One of libGDX's colours as the engine's. Channels that have strayed out of range are clamped. */
    public static Rgba toRgba(Color color) {
        Color clamped = new Color(color).clamp();
        return new Rgba(clamped.r, clamped.g, clamped.b, clamped.a);
    }

    /** A curve as an interpolation. A time outside 0 to 1 counts as the nearer end. */
    public static Interpolation interpolation(Curve curve) {
        Objects.requireNonNull(curve, "curve");
        return new Interpolation() {
            @Override
            public float apply(float time) {
                return (float) curve.transform(GdxProperties.share(time));
            }
        };
    }

    static Color write(Color color, ColorSpace space, double[] in) {
        return color.set((float) space.decode(in, 0), (float) space.decode(in, 1), (float) space.decode(in, 2), (float)
                space.decode(in, 3));
    }

    static Vector2 write(Vector2 vector, double[] in) {
        return vector.set((float) in[0], (float) in[1]);
    }

    static Vector3 write(Vector3 vector, double[] in) {
        return vector.set((float) in[0], (float) in[1], (float) in[2]);
    }

    static Rectangle write(Rectangle rectangle, double[] in) {
        return rectangle.set((float) in[0], (float) in[1], (float) Math.max(0, in[2]), (float) Math.max(0, in[3]));
    }

    static Quaternion write(Quaternion rotation, double[] in) {
        return rotation.set((float) in[0], (float) in[1], (float) in[2], (float) in[3])
                .nor();
    }

    private static final class OfQuaternion implements Converter<Quaternion> {
        @Override
        public int dimensions() {
            return 4;
        }

        @Override
        public void toVector(Quaternion value, double[] vector) {
            vector[0] = value.x;
            vector[1] = value.y;
            vector[2] = value.z;
            vector[3] = value.w;
        }

        @Override
        public Quaternion fromVector(double[] vector) {
            return write(new Quaternion(), vector);
        }

        /** A quaternion and its negative are one rotation. */
        @Override
        public void align(double[] from, double[] to) {
            if (from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3] < 0) {
                Arrays.setAll(to, i -> -to[i]);
            }
        }

        @Override
        public Quaternion snapshot(Quaternion value) {
            return new Quaternion(value);
        }
    }
}
