package dev.tweenery.examples.film;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.ScriptError;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.swing.ReactRenderer;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A React Native component, as {@code tweenery preview} shows it. */
public final class ReactScreen implements Screen {
    private final List<ScriptError> errors = new ArrayList<>();
    private final ReactRenderer renderer;

    public ReactScreen(String file) {
        renderer = new ReactRenderer(ScriptSource.file(Path.of(file)), 400, 260, 1, root -> root.onError(errors::add));
    }

    @Override
    public void stepTo(long millis) {
        renderer.stepTo(Duration.ofMillis(millis));
        assertThat(errors).isEmpty();
    }

    @Override
    public void mouse(Mouse action, int x, int y, long millis) {
        ReactRoot root = renderer.root();
        switch (action) {
            case PRESS -> root.pointerDown(x, y);
            case MOVE, DRAG -> root.pointerMove(x, y);
            case RELEASE -> root.pointerUp(x, y);
        }
    }

    @Override
    public List<Caption> captions() {
        return captions(renderer.root().view()).toList();
    }

    static Stream<Caption> captions(View view) {
        if (view.paragraph() == null) {
            return IntStream.range(0, view.childCount()).mapToObj(view::child).flatMap(ReactScreen::captions);
        }
        double[] middle = {view.width() / 2, view.height() / 2};
        for (View around = view; around != null; around = around.parent()) {
            around.placement().toParent(middle);
        }
        String text = view.paragraph().runs().stream().map(TextRun::text).collect(Collectors.joining());
        return Stream.of(new Caption(text, middle[0], middle[1]));
    }

    @Override
    public BufferedImage paint() {
        return renderer.paint();
    }

    @Override
    public void close() {
        renderer.close();
    }
}
