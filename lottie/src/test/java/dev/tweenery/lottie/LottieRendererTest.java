package dev.tweenery.lottie;

import static dev.tweenery.lottie.Samples.BLUE;
import static dev.tweenery.lottie.Samples.RED;
import static dev.tweenery.lottie.Samples.RED_FILL;
import static dev.tweenery.lottie.Samples.area;
import static dev.tweenery.lottie.Samples.box;
import static dev.tweenery.lottie.Samples.draw;
import static dev.tweenery.lottie.Samples.file;
import static dev.tweenery.lottie.Samples.fileWith;
import static dev.tweenery.lottie.Samples.group;
import static dev.tweenery.lottie.Samples.layer;
import static dev.tweenery.lottie.Samples.line;
import static dev.tweenery.lottie.Samples.row;
import static dev.tweenery.lottie.Samples.shapes;
import static dev.tweenery.lottie.Samples.stroke;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.tweenery.shape.raster.Surface;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LottieRendererTest {
    private static final String MOVING =
            "'ks':{'p':{'k':[{'t':0,'s':[0,0],'to':[0,9],'ti':[0,9]},{'t':100,'s':[60,0]}]}},";

    @Test
    void thePictureIsFittedCentredAndClipped() {
        Surface wide = new Surface(90, 50);
        file(shapes(box(-50, -50, 200, 200), RED_FILL))
                .renderer(LottieHost.NONE)
                .draw(wide);
        assertThat(row(wide, 25)).isEqualTo("20-70");
    }

    @Test
    void progressPastTheEndShowsTheLastMomentAndNaNIsRefused() {
        LottieRenderer renderer =
                file(layer(MOVING, box(0, 0, 10, 10), RED_FILL)).renderer(LottieHost.NONE);
        List<Double> heard = new ArrayList<>();
        renderer.addListener(() -> heard.add(renderer.progress()));
        renderer.setProgress(1.2);
        renderer.setProgress(1.3);
        assertThat(heard).containsExactly(1.0);
        assertThat(row(draw(renderer), 5)).isEqualTo("60-70");
        assertThatIllegalArgumentException().isThrownBy(() -> renderer.setProgress(Double.NaN));
    }

    @Test
    void coloursAreReplacedByNameAndPassDownAPrecomp() {
        LottieRenderer renderer = fileWith(
                        "'assets':[{'id':'p','layers':[" + layer("'nm':'Dot',", box(0, 0, 10, 10), RED_FILL) + ","
                                + shapes(line(50, 0, 100), stroke("")) + "]}],",
                        "{'ty':0,'refId':'p','nm':'All'}")
                .renderer(LottieHost.NONE);
        renderer.setColor("All", 0xffffffff);
        renderer.setColor("Dot", BLUE);
        assertThat(List.of(draw(renderer).argb(5, 5), draw(renderer).argb(5, 50)))
                .containsExactly(BLUE, 0xffffffff);
        renderer.clearColor("All");
        assertThat(draw(renderer).argb(5, 50)).isEqualTo(RED);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> renderer.setColor("dot", BLUE))
                .withMessageContaining("[All, Dot]");
    }

    @Test
    void aFrameDependsOnNoneBeforeItAndMakesNoGarbage() {
        Lottie lottie = file(
                layer("'td':1," + MOVING, box(0, 0, 60, 60), RED_FILL),
                layer(
                        "'tt':1,'ef':[{'ty':29,'ef':[{'v':{'k':4}}]}]," + MOVING,
                        group(box(10, 10, 30, 30), "{'ty':'rd','r':{'k':5}}", stroke("'d':[{'n':'d','v':{'k':7}}],")),
                        "{'ty':'gf','e':{'k':[50,0]},'g':{'p':2,'k':{'k':[0,1,0,0,1,0,0,1]}}}",
                        "{'ty':'tm','e':{'k':[{'t':0,'s':[20]},{'t':100,'s':[90]}]}}",
                        "{'ty':'rp','c':{'k':3},'tr':{'r':{'k':10},'eo':{'k':20}}}"));
        LottieRenderer renderer = lottie.renderer(LottieHost.NONE);
        Surface surface = new Surface(100, 100);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The compiler's own work can be charged to a round, but not to all of them.
        for (int round = 0; round < 8; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 100; frame >= 50; frame -= 10) {
                surface.clear();
                renderer.setProgress(frame / 100.0);
                renderer.draw(surface);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
        assertThat(area(surface)).isGreaterThan(100);
        assertThat(surface.pixels()).isEqualTo(draw(lottie, 50).pixels());
    }
}
