package dev.tweenery.gdx;

import com.badlogic.gdx.graphics.Color;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.motion.Converter;
import dev.tweenery.motion.Property;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Colours without their alpha. */
final class Tints implements Converter<Color> {
    private static final Tints OPAQUE = new Tints();

    private Tints() {}

    /**
     * @param live gives the target's own colour object, which is changed in place
     * @param commit tells the target of the change
     */
    static <T> Property<T, Color> property(Function<T, Color> live, BiConsumer<T, Color> commit) {
        return Property.inPlace(
                "tint",
                OPAQUE,
                live,
                (target, tint) -> {
                    Color color = live.apply(target);
                    commit.accept(target, color.set(tint.r, tint.g, tint.b, color.a));
                },
                (target, in) -> {
                    Color color = live.apply(target);
                    float alpha = color.a;
                    GdxConverters.write(color, ColorSpace.OKLAB, in).a = alpha;
                    commit.accept(target, color);
                });
    }

    @Override
    public int dimensions() {
        return 4;
    }

    @Override
    public void toVector(Color value, double[] vector) {
        GdxConverters.COLOR.toVector(snapshot(value), vector);
    }

    @Override
    public Color fromVector(double[] vector) {
        return GdxConverters.COLOR.fromVector(vector);
    }

    @Override
    public IntFunction<Color> fromArgb() {
        Color reused = new Color();
        return argb -> {
            Color.argb8888ToColor(reused, argb);
            return reused;
        };
    }

    @Override
    public Color snapshot(Color value) {
        return new Color(value.r, value.g, value.b, 1);
    }
}
