package dev.tweenery.lottie;

import static dev.tweenery.lottie.Samples.BLUE;
import static dev.tweenery.lottie.Samples.BLUE_FILL;
import static dev.tweenery.lottie.Samples.RED;
import static dev.tweenery.lottie.Samples.RED_FILL;
import static dev.tweenery.lottie.Samples.alpha;
import static dev.tweenery.lottie.Samples.area;
import static dev.tweenery.lottie.Samples.box;
import static dev.tweenery.lottie.Samples.draw;
import static dev.tweenery.lottie.Samples.group;
import static dev.tweenery.lottie.Samples.layer;
import static dev.tweenery.lottie.Samples.line;
import static dev.tweenery.lottie.Samples.row;
import static dev.tweenery.lottie.Samples.shapes;
import static dev.tweenery.lottie.Samples.stroke;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.shape.raster.Surface;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShapeLayerTest {
    private static final String CENTER = "'p':{'k':[50,50]}";

    private static String trim(int start, int end, int degrees, int mode) {
        return "{'ty':'tm','s':{'k':%s},'e':{'k':%s},'o':{'k':%s},'m':%s}".formatted(start, end, degrees, mode);
    }

    private static double filled(String... items) {
        return area(draw(shapes(String.join(",", items), RED_FILL)));
    }

    @Test
    void outlinesHaveTheirAreas() {
        double rounded = 3600 - (4 - Math.PI) * 400;
        assertThat(filled("{'ty':'el'," + CENTER + ",'s':{'k':[80,40]}}")).isCloseTo(Math.PI * 800, within(20.0));
        assertThat(filled("{'ty':'rc'," + CENTER + ",'s':{'k':[60,60]},'r':{'k':20}}"))
                .isCloseTo(rounded, within(15.0));
        assertThat(filled(box(20, 20, 60, 60), "{'ty':'rd','r':{'k':20}}")).isCloseTo(rounded, within(15.0));
        assertThat(filled("{'ty':'sr','sy':2," + CENTER + ",'pt':{'k':4},'or':{'k':40}}"))
                .isCloseTo(3200, within(5.0));
        assertThat(filled("{'ty':'sr','sy':1," + CENTER + ",'pt':{'k':6},'or':{'k':40},'ir':{'k':20}}"))
                .isCloseTo(2400, within(5.0));
    }

    @Test
    void aPaintDrawsTheOutlinesAboveItAsOnePathAndTheFirstIsOnTop() {
        Surface surface = draw(shapes(
                group(box(0, 0, 20, 20), "{'ty':'tr','p':{'k':[40,0]}}"),
                box(30, 0, 40, 20),
                "{'ty':'mm','mm':1}",
                "{'ty':'fl','r':2,'c':{'k':[1,0,0]}}",
                box(80, 0, 10, 20),
                BLUE_FILL,
                box(0, 0, 10, 20)));
        assertThat(List.of(surface.argb(5, 5), surface.argb(35, 5), surface.argb(50, 5), surface.argb(85, 5)))
                .containsExactly(0, RED, BLUE, BLUE);
    }

    @Test
    void aGroupFadesAsAWhole() {
        Surface surface = draw(shapes(group(box(0, 0, 20, 20), RED_FILL, BLUE_FILL, "{'ty':'tr','o':{'k':50}}")));
        assertThat(surface.argb(5, 5) & 0xffffff).isEqualTo(0xff0000);
        assertThat(alpha(surface, 5, 5)).isBetween(127, 128);
    }

    @Test
    void anInvisibleGroupStillGivesItsOutlinesToAPaintOutside() {
        Surface surface = draw(shapes(group(box(0, 0, 20, 20), RED_FILL, "{'ty':'tr','o':{'k':0}}"), BLUE_FILL));
        assertThat(surface.argb(5, 5)).isEqualTo(BLUE);
    }

    @Test
    void aTrimReachesIntoGroupsAndWrapsRound() {
        String line = group(line(50, 0, 100), stroke(""));
        assertThat(row(draw(shapes(line, trim(60, 20, 0, 1))), 50)).isEqualTo("20-60");
        assertThat(row(draw(shapes(line, trim(0, 50, -90, 1))), 50)).isEqualTo("0-25 75-100");
        assertThat(area(draw(shapes(line, trim(30, 30, 0, 1))))).isZero();
    }

    @Test
    void aTrimTakesFromEachPathOrFromAllEndToEnd() {
        String lines = line(20, 0, 100) + "," + line(60, 0, 100);
        Surface each = draw(shapes(lines, trim(25, 75, 0, 1), stroke("")));
        Surface all = draw(shapes(lines, trim(25, 75, 0, 2), stroke("")));
        Surface wrapped = draw(shapes(lines, trim(25, 75, 180, 2), stroke("")));
        assertThat(List.of(row(each, 20), row(each, 60))).containsExactly("25-75", "25-75");
        assertThat(List.of(row(all, 20), row(all, 60))).containsExactly("50-100", "0-50");
        assertThat(List.of(row(wrapped, 20), row(wrapped, 60))).containsExactly("0-50", "50-100");
    }

    @Test
    void anEllipseStartsAtTheTopAndGoesEitherWay() {
        String ellipse = "{'ty':'el','d':%s," + CENTER + ",'s':{'k':[80,80]}}";
        assertThat(row(draw(shapes(ellipse.formatted(1), trim(0, 40, 0, 1), stroke(""))), 50))
                .isEqualTo("85-95");
        assertThat(row(draw(shapes(ellipse.formatted(3), trim(0, 40, 0, 1), stroke(""))), 50))
                .isEqualTo("5-15");
    }

    @Test
    void strokesHaveCapsAndDashes() {
        assertThat(row(draw(shapes(line(50, 20, 80), stroke("'lc':3,"))), 50)).isEqualTo("15-85");
        String dashes = "'d':[{'n':'d','v':{'k':30}},{'n':'g','v':{'k':10}},{'n':'o','v':{'k':5}}],";
        assertThat(row(draw(shapes(line(50, 0, 100), stroke(dashes))), 50)).isEqualTo("0-25 35-65 75-100");
    }

    @Test
    void aRepeaterCopiesPaintsAboveItAndOutlinesForPaintsBelowIt() {
        String repeater = "{'ty':'rp','c':{'k':3},'o':{'k':1},'tr':{'p':{'k':[20,0]},'eo':{'k':60}}}";
        Surface above = draw(shapes(box(0, 0, 10, 10), RED_FILL, repeater));
        assertThat(row(above, 5)).isEqualTo("20-30 40-50 60-70");
        assertThat(alpha(above, 65, 5)).isCloseTo(153, within(1));
        assertThat(row(draw(shapes(box(0, 0, 10, 10), repeater, RED_FILL)), 5)).isEqualTo("20-30 40-50 60-70");
    }

    @Test
    void aSkewLeansTheBottomToTheLeft() {
        Surface surface = draw(layer("'ks':{'sk':{'k':45},'p':{'k':[50.5,0]}},", box(0, 0, 10, 50), RED_FILL));
        assertThat(row(surface, 30)).isEqualTo("20-30");
    }

    @Test
    void aSkewSlidesAlongItsAxis() {
        // Along the falling diagonal, the corner (20, -20) slides by (20, 20).
        Surface surface =
                draw(layer("'ks':{'sk':{'k':45},'sa':{'k':45},'p':{'k':[50,50]}},", box(15, -25, 10, 10), RED_FILL));
        assertThat(surface.argb(90, 50)).isEqualTo(RED);
    }

    @Test
    void aGradientMergesItsColoursAndOpacities() {
        String stops = "'g':{'p':2,'k':{'k':[0,1,0,0,1,0,0,1,0,1,0.5,1,1,0]}}";
        Surface linear = draw(
                shapes(box(0, 0, 100, 100), "{'ty':'gf','t':1,'s':{'k':[0.5,0]},'e':{'k':[100.5,0]}," + stops + "}"));
        assertThat(linear.argb(50, 5) >> 16 & 255).isCloseTo(128, within(3));
        assertThat(alpha(linear, 50, 5)).isCloseTo(255, within(3));
        assertThat(alpha(linear, 75, 5)).isCloseTo(128, within(3));
        Surface radial = draw(
                shapes(box(0, 0, 100, 100), "{'ty':'gf','t':2,'s':{'k':[50,50]},'e':{'k':[90,50]}," + stops + "}"));
        assertThat(row(radial, 50)).isEqualTo("20-80");
    }
}
