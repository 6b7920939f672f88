package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.view.View;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A fifth of the content is in sight, so the thumb has 79 points of a track of 396. */
class ScrollBarTest extends ScrollFixture {
    @Test
    void itShowsWhileTheContentMovesThenFadesAndCostsNoFrames() {
        run(list(Map.of()));
        assertThat(view("list").childCount()).isOne();
        root.wheel(200, 200, 0, 800);
        advance(500);
        assertThat(shownBox()).isEqualTo(box(394, 2 + 317 / 2.0, 4, 79));
        assertThat(thumb().opacity()).isOne();
        advance(220);
        assertThat(thumb().opacity()).isStrictlyBetween(0.0, 1.0);
        advance(300);
        assertThat(thumb().isVisible()).isFalse();
        assertThat(frames.isFrameRequested()).isFalse();
    }

    @Test
    void propsKeepItColourItAndTakeItAway() {
        run(list(Map.of("persistentScrollbar", true, "indicatorStyle", "white", "horizontal", true)));
        advance(5000);
        assertThat(shownBox()).isEqualTo(box(2, 394, 79, 4));
        assertThat(thumb().box().backgroundColor() & 0xFFFFFF).isEqualTo(0xFFFFFF);
        assertThat(frames.isFrameRequested()).isFalse();
        change(Map.of("count", 8));
        assertThat(thumb().width()).isEqualTo(198);
        change(Map.of("showsHorizontalScrollIndicator", false));
        assertThat(thumb().isVisible()).isFalse();
    }

    @Test
    void aFlashIsSeenUnderReducedMotionToo() {
        animator.setReducedMotion(true);
        run(list(Map.of("call", List.of("flashScrollIndicators"))));
        advance(400);
        assertThat(thumb().opacity()).isOne();
        advance(600);
        assertThat(thumb().isVisible()).isFalse();
    }

    @Test
    void aMouseBringsItOutAndDragsIt() {
        run(list(Map.of("snapToInterval", 300)));
        root.pointerMove(395, 30);
        advance(2000);
        assertThat(shownBox()).isEqualTo(box(390, 2, 8, 79));
        drag(395, 30, -100, 317 / 2.0);
        assertThat(offset()).isEqualTo(800);
        root.pointerUp(295, 30 + 317 / 2.0);
        advance(2000);
        assertThat(logged).containsExactly("rest 900");
        assertThat(thumb().isVisible()).isFalse();
    }

    @Test
    void aFingerAtTheEdgeDragsTheContent() {
        run(list(Map.of()));
        drag(395, 70, 0, -60);
        assertThat(offset()).isEqualTo(60);
    }

    @Test
    void fromRightToLeftItIsOnTheLeftOrStartsOnTheRight() {
        run(list(Map.of("persistentScrollbar", true)).rightToLeft(true));
        assertThat(shownBox()).isEqualTo(box(2, 2, 4, 79));
        change(Map.of("horizontal", true));
        assertThat(shownBox()).isEqualTo(box(319, 394, 79, 4));
        drag(350, 395, -317 / 2.0, 0);
        assertThat(offset()).isEqualTo(800);
    }

    private View thumb() {
        return view("list").child(1);
    }

    private List<Double> shownBox() {
        return box(left(thumb()), top(thumb()), thumb().width(), thumb().height());
    }
}
