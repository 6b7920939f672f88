package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.profiling.GLProfiler;
import com.sun.management.ThreadMXBean;
import dev.tweenery.react.RootBuilder;
import java.awt.Rectangle;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtlasTest extends GameRig {
    private TextureAtlas atlas;

    @AfterEach
    void disposeOfAtlas() {
        game.run(atlas::dispose);
    }

    @Test
    void regionsThatAreRotatedTrimmedFlippedOrSplitAreShownAsTheGameWouldShowThem() throws IOException {
        // The sword is 20 by 10 with red at its left, which is at the bottom once the packer has turned it.
        load(32, (x, y) -> x < 10 && y < 20 ? (y < 10 ? BLUE : RED) : x == 22 && y == 21 ? WHITE : LIME, """
                sword
                bounds: 0, 0, 20, 10
                offsets: 3, 4, 30, 30
                rotate: true
                frame
                bounds: 20, 20, 6, 6
                split: 2, 3, 1, 4
                """);
        add(component("", """
                <Image source={{uri: 'sword'}} style={at(100, 100, 60, 60)} />
                <Image source={{uri: 'frame'}} style={at(200, 200, 100, 50)} />
                <Image source={{uri: 'flipped'}} resizeMode="none" style={at(0, 300, 100, 100)} />
                """), RootBuilder::virtualClock);
        game.run(() -> {
            actor.addImages(atlas);
            TextureRegion flipped = new TextureRegion(atlas.getTextures().first(), 0, 0, 10, 20);
            flipped.flip(false, true);
            actor.addImage("flipped", flipped, 0.5);
        });
        stepTo(0);

        Screenshot screen = shoot();
        screen.expect(106, 132, RED);
        screen.expect(145, 151, BLUE);
        screen.expect(105, 132, BLACK);
        screen.expect(106, 131, BLACK);
        screen.expect(145, 152, BLACK);
        assertThat(screen.boundsOf(WHITE)).isEqualTo(new Rectangle(202, 201, 95, 45));
        screen.expect(0, 300, RED);
        screen.expect(19, 339, BLUE);
        screen.expect(20, 339, BLACK);

        Texture texture = atlas.getTextures().first();
        game.run(actor::dispose);
        assertThat(game.get(() -> Gdx.gl.glIsTexture(texture.getTextureObjectHandle())))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{uri: 'icon_' + i}",
                "imageRegion(require('./page.png'), {x: i % 16 * 16, y: (i >> 4) * 16, width: 16, height: 16})"
            })
    @Tag("slow")
    void anInventoryOf200IconsTakesAtMostFiveDrawCallsAndNoMemory(String source) throws IOException {
        load(
                256,
                (x, y) -> (x / 16 + y / 16 * 16) << 16 | 0x80,
                IntStream.range(0, 200)
                        .mapToObj(
                                i -> "icon\nindex: %d\nbounds: %d, %d, 16, 16\n".formatted(i, i % 16 * 16, i / 16 * 16))
                        .collect(Collectors.joining()));
        add(
                component("import { imageRegion } from 'tweenery';", """
                <ScrollView style={at(0, 0, 400, 300)} contentContainerStyle={{flexDirection: 'row', flexWrap: 'wrap'}}>
                  {Array.from({length: 200}, (_, i) =>
                    <View key={i} style={{width: 40, height: 40, borderWidth: 1, borderColor: 'grey', borderRadius: 6,
                        overflow: 'hidden', backgroundColor: '#222', backgroundImage: 'linear-gradient(#444, transparent)'}}>
                      <Image source={SOURCE} style={at(3, 3, 32, 32)} />
                      <Text style={{position: 'absolute', right: 3, bottom: 2, fontSize: 9, color: 'white'}}>{i}</Text>
                    </View>)}
                </ScrollView>
                """.replace("SOURCE", source)),
                RootBuilder::virtualClock);
        game.run(() -> actor.addImages(atlas));
        stepTo(0);
        game.run(() -> root().wheel(100, 100, 0, 200.5));
        stepTo(20);
        stepTo(3000);

        shoot().expect(60, 50, 61 << 16 | 0x80);
        game.run(() -> {
            GLProfiler profiler = new GLProfiler(Gdx.graphics);
            profiler.enable();
            stage.draw();
            profiler.disable();
            assertThat(profiler.getDrawCalls()).isBetween(1, 5);
            // Eight rows are in sight, and a slot is at most seven quads of six indices.
            assertThat(profiler.getVertexCount().total).isLessThanOrEqualTo(80 * 7 * 6);

            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long least = Long.MAX_VALUE;
            for (int frame = 0; frame < 5; frame++) {
                clock.animator().scheduler().requestFrame();
                long before = threads.getCurrentThreadAllocatedBytes();
                clock.step(0.016f);
                stage.draw();
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        });
    }

    private void load(int side, IntBinaryOperator color, String regions) throws IOException {
        ImageIO.write(
                ArtTest.image(side, side, color),
                "png",
                folder.resolve("page.png").toFile());
        FileHandle file = new FileHandle(Files.writeString(
                        folder.resolve("art.atlas"), "page.png\nsize: %d, %d\n%s".formatted(side, side, regions))
                .toFile());
        atlas = game.get(() -> new TextureAtlas(file));
    }
}
