package dev.tweenery.lottie;

import static dev.tweenery.lottie.Samples.BLUE;
import static dev.tweenery.lottie.Samples.RED_FILL;
import static dev.tweenery.lottie.Samples.box;
import static dev.tweenery.lottie.Samples.draw;
import static dev.tweenery.lottie.Samples.file;
import static dev.tweenery.lottie.Samples.fileWith;
import static dev.tweenery.lottie.Samples.layer;
import static dev.tweenery.lottie.Samples.row;
import static dev.tweenery.lottie.Samples.shapes;
import static dev.tweenery.lottie.Samples.stroke;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class KeyframeTest {
    private static Lottie moving(String transform) {
        return file(layer("'ks':{" + transform + "},", box(0, 0, 10, 10), RED_FILL));
    }

    @Test
    void bothFormatsMoveAlikeAndRestOutsideTheirKeyframes() {
        for (String keys :
                List.of("{'t':20,'s':[0,0]},{'t':60,'s':[80,0]}", "{'t':20,'s':[0,0],'e':[80,0]},{'t':60}")) {
            Lottie lottie = moving("'p':{'k':[" + keys + "]}");
            assertThat(row(draw(lottie, 0), 5)).isEqualTo("0-10");
            assertThat(row(draw(lottie, 30), 5)).isEqualTo("20-30");
            assertThat(row(draw(lottie, 100), 5)).isEqualTo("80-90");
        }
    }

    @Test
    void aHeldValueJumpsAtTheNextKeyframe() {
        Lottie lottie = moving("'p':{'k':[{'t':0,'s':[0,0],'h':1},{'t':50,'s':[80,0]}]}");
        assertThat(row(draw(lottie, 49.9), 5)).isEqualTo("0-10");
        assertThat(row(draw(lottie, 50), 5)).isEqualTo("80-90");
    }

    @Test
    void eachNumberHasItsOwnEasing() {
        // With times at thirds, the first easing is t cubed and the second is t.
        Lottie lottie = moving("'p':{'k':[{'t':0,'s':[0,0],'o':{'x':[0.33333,0.5],'y':[0,0.5]},"
                + "'i':{'x':[0.66667,0.5],'y':[0,0.5]}},{'t':100,'s':[80,80]}]}");
        assertThat(row(draw(lottie, 50), 45)).isEqualTo("10-20");
    }

    @Test
    void aPointFollowsItsCurveUnlessTheTangentsLieAlongTheWay() {
        String keys = "'p':{'k':[{'t':0,'s':[0,0],%s},{'t':100,'s':[80,0]}]}";
        assertThat(row(draw(moving(keys.formatted("'to':[0,80],'ti':[0,80]")), 50), 65))
                .isEqualTo("40-50");
        assertThat(row(draw(moving(keys.formatted("'to':[-60,0],'ti':[0,0]")), 50), 5))
                .isEqualTo("40-50");
    }

    @Test
    void autoOrientTurnsALayerTheWayItGoes() {
        for (String position : List.of(
                "{'k':[{'t':0,'s':[50,0]},{'t':100,'s':[50,100]}]}",
                "{'s':true,'x':{'k':50},'y':{'k':[{'t':0,'s':[0]},{'t':100,'s':[100]}]}}")) {
            Lottie lottie = file(layer("'ao':1,'ks':{'p':" + position + "},", box(0, 0, 40, 10), RED_FILL));
            assertThat(row(draw(lottie, 50), 85)).isEqualTo("40-50");
        }
    }

    @Test
    void aPathMorphsAndOldFilesSayBesideItThatItIsClosed() {
        String path = "{'ty':'sh','closed':true,'ks':{'k':[{'t':0,'s':[{'v':[[10,10],[30,10],[30,90],[10,90]]}],"
                + "'e':[{'v':[[10,10],[90,10],[90,90],[10,90]]}]},{'t':100}]}}";
        assertThat(row(draw(file(shapes(path, stroke(""))), 50), 50)).isEqualTo("5-15 55-65");
    }

    @Test
    void theOldestColoursRunTo255() {
        Lottie lottie = fileWith("'v':'4.0.0',", shapes(box(0, 0, 9, 9), "{'ty':'fl','c':{'k':[255,128,0,255]}}"));
        assertThat(draw(lottie, 0).argb(5, 5)).isEqualTo(0xffff8000);
    }

    @Test
    void aSlotTakesThePlaceOfAProperty() {
        Lottie lottie = fileWith(
                "'slots':{'ink':{'p':{'k':[0,0,1]}}},",
                shapes(box(0, 0, 9, 9), "{'ty':'fl','c':{'sid':'ink','k':[1,0,0]}}"));
        assertThat(draw(lottie, 0).argb(5, 5)).isEqualTo(BLUE);
    }
}
