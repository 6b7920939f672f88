package dev.tweenery.javafx;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.paint.Paint;
import org.jspecify.annotations.Nullable;

/** The paint of a background's topmost fill, which is the one that is animated. */
final class Backgrounds {
    private Backgrounds() {}

    static @Nullable Paint paintOf(@Nullable Background background) {
        List<BackgroundFill> fills = background == null ? List.of() : background.getFills();
        return fills.isEmpty() ? null : fills.get(fills.size() - 1).getFill();
    }

    /** A copy with the same corners, insets and other layers. */
    static Background withPaint(@Nullable Background background, @Nullable Paint paint) {
        Background old = Objects.requireNonNullElse(background, Background.EMPTY);
        List<BackgroundFill> fills = new ArrayList<>(old.getFills());
        BackgroundFill top = fills.isEmpty() ? new BackgroundFill(null, null, null) : fills.remove(fills.size() - 1);
        fills.add(new BackgroundFill(paint, top.getRadii(), top.getInsets()));
        return new Background(fills, old.getImages());
    }
}
