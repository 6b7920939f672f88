package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.geometry.Size;
import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.DecodedImage;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.TextSize;
import dev.tweenery.react.view.ViewLayer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ImagesTest extends RootFixture {
    private final Decoding decoding = new Decoding();
    private final List<String> freed = new ArrayList<>();

    @BeforeEach
    void writePhotos() throws IOException {
        for (String name : List.of("a", "b", "c", "broken")) {
            Files.write(folder.resolve(name + ".jpg"), FakeLayer.image(4000, 3000));
        }
    }

    @Test
    void aPhotoIsDecodedOnlyWhenItIsPaintedAndKeptAtTheSizeShown() {
        start("""
                const [a, b] = [require('./a.jpg'), require('./b.jpg')];
                export default () => <Image testID="a" source={a} style={{width: 50, height: 50}} />;
                """);
        assertThat(decoding.decoded).isEmpty();

        Bitmap small = paint("a", 1);
        assertThat(List.of(small.width(), small.height())).containsExactly(125, 94);
        assertThat(paint("a", 0.1)).isSameAs(small);
        assertThat(paint("a", 2).width()).isEqualTo(250);
        assertThat(decoding.decoded).containsExactly("a.jpg", "a.jpg");
    }

    @Test
    void pixelsGoWithTheLastViewButNotWhenTheImageMovesToAnother() {
        start("""
                export default ({n = 1}) => n > 0 &&
                  <Image key={n} testID="a" source={require('./a.jpg')} style={{width: 50, height: 50}} />;
                """);
        Bitmap first = paint("a", 1);
        root.setProps(Map.of("n", 2));
        advance(20);
        assertThat(paint("a", 1)).isSameAs(first);

        root.setProps(Map.of("n", 0));
        advance(20);
        assertThat(freed).containsExactly("a");
    }

    @Test
    void whatHasBeenOutOfSightLongestIsFreedWhenThereIsTooMuch() {
        start("""
                const all = {a: require('./a.jpg'), b: require('./b.jpg'), c: require('./c.jpg')};
                export default () => Object.keys(all).map(id => <Image key={id} testID={id} source={all[id]} />);
                """);
        for (String name : List.of("a", "b", "c")) {
            assertThat(freed).isEmpty();
            paint(name, 1);
            animator.scheduler().requestFrame();
            advance(20);
        }
        assertThat(freed).containsExactly("a");
    }

    @Test
    void onARealClockFramesGoOnWhileAPhotoIsDecodedAndOnLoadWaitsForIt() {
        decoding.gate.drainPermits();
        root = app("""
                export default () => <Image testID="a" source={require('./a.jpg')} style={{width: 50, height: 50, opacity: 0}}
                  onLoadStart={() => console.log('start')} onLoadEnd={() => console.log('end')}
                  onLoad={({nativeEvent}) => console.log(nativeEvent.source.width)} />;
                """).start(decoding);
        await(() -> decoding.gate.hasQueuedThreads() && !logged.isEmpty());
        assertThat(view("a").picture().bitmap(1)).isNull();
        assertThat(root.isIdle()).isFalse();
        assertThat(logged).containsExactly("start");
        int changes = layer.changes;

        decoding.gate.release();
        await(() -> logged.contains("end"));
        assertThat(logged).containsExactly("start", "4000", "end");
        assertThat(layer.changes).isGreaterThan(changes);
        assertThat(paint("a", 1).width()).isEqualTo(125);
        assertThat(decoding.decoded).hasSize(1);
    }

    @Test
    void aDamagedImageIsNamedOnceAndTheNextOneLoads() {
        start("""
                export default function App() {
                  const [source, setSource] = useState(require('./broken.jpg'));
                  return <Image source={source} style={{width: 5, height: 5}} onLoad={() => console.log('loaded')}
                    onError={({nativeEvent}) => { console.log(nativeEvent.error); setSource(require('./a.jpg')); }} />;
                }
                """);
        assertThat(logged).hasSize(2).endsWith("loaded");
        assertThat(logged.get(0)).endsWith("broken.jpg: it is cut short");
        assertThat(takeWarnings()).singleElement().asString().endsWith("broken.jpg: it is cut short");
    }

    @Test
    void dataAddressesThatAreNoLongerShownAreForgottenAndCanComeBack() {
        start("""
                export default ({uri}) => <Image testID="a" source={{uri}} style={{width: 50, height: 50}} />;
                """);
        List<ImageSource> sources = new ArrayList<>();
        for (int i = 0; i <= 30; i++) {
            String bytes = Base64.getEncoder().encodeToString(FakeLayer.image(1 + i % 30, 1));
            root.setProps(Map.of("uri", "data:image/png;base64," + bytes));
            advance(20);
            assertThat(paint("a", 1).width()).isEqualTo(1 + i % 30);
            sources.add(view("a").picture().source());
        }
        assertThat(sources).doesNotHaveDuplicates();
        assertThat(freed).hasSize(30);
    }

    @Test
    void aWrongRegionOrGradientIsNamed() {
        start("""
                import {imageRegion} from 'tweenery';
                try { imageRegion(require('./a.jpg'), {x: 3990, y: 0, width: 16, height: 16}); }
                catch (error) { console.log(error.message); }
                export default () => <View style={{backgroundImage: 'linear-gradient(sideways, red, blue)'}} />;
                """);
        assertThat(logged).containsExactly("a region of 16x16 at 3990, 0 reaches out of its image, which is 4000x3000");
        assertThat(takeWarnings()).singleElement().asString().contains("backgroundImage", "sideways");
    }

    private void start(String source) {
        root = app(source).virtualClock().start(decoding);
        advance(0);
    }

    /** Does what a canvas would. */
    private Bitmap paint(String testId, double density) {
        Bitmap bitmap = view(testId).picture().bitmap(density);
        if (bitmap.attachment() == null) {
            bitmap.attach(testId, () -> freed.add(testId));
        }
        return bitmap;
    }

    private final class Decoding implements ViewLayer {
        final List<String> decoded = new CopyOnWriteArrayList<>();
        final Semaphore gate = new Semaphore(100);

        @Override
        public TextSize measure(Paragraph paragraph, double maxWidth) {
            return layer.measure(paragraph, maxWidth);
        }

        @Override
        public Size imageSize(ImageSource image) throws IOException {
            return layer.imageSize(image);
        }

        @Override
        public DecodedImage decode(ImageSource image, int shrinking) throws IOException {
            gate.acquireUninterruptibly();
            if (image.name().endsWith("broken.jpg")) {
                throw new IOException("it is cut short");
            }
            decoded.add(image.name().replaceAll(".*[/\\\\]", ""));
            Size size = imageSize(image);
            return new White((int) size.width(), (int) size.height());
        }

        @Override
        public void changed() {
            layer.changed();
        }
    }

    private record White(int width, int height) implements DecodedImage {
        @Override
        public void readRow(int y, int[] pixels) {
            Arrays.fill(pixels, -1);
        }
    }
}
