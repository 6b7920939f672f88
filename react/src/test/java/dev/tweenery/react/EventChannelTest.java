package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventChannelTest extends KeysFixture {
    private static final String APP = BUTTON + """
            function Ear({name}) {
              useHostEvent(name, payload => console.log(name, payload.n));
              return null;
            }
            export default ({step = 0}) => <><Ear name='a' />{step === 1 && <><Ear name='b' /><Ear name='c' /></>}</>;
            """;

    @Test
    void eventsWaitForTheScriptAndForTheirListenersAndKeepTheirOrder() {
        EventChannel channel = new EventChannel();
        Map<String, Integer> reused = new HashMap<>();
        for (String name : "c a b c a".split(" ", -1)) {
            reused.merge("n", 1, Integer::sum);
            channel.send(name, reused);
        }
        run(app(APP).channel(channel));
        assertThat(logged).containsExactly("a 2", "a 5");
        step(1);
        assertThat(logged).containsExactly("a 2", "a 5", "c 1", "b 3", "c 4");
    }

    @Test
    void whatNoListenerHasHadOutlastsAReloadAndTheRestIsNotRepeated() {
        run(APP);
        root.send("a", Map.of("n", 1));
        root.send("b", Map.of("n", 2));
        advance(20);
        root.reload();
        root.send("a", Map.of("n", 3));
        advance(20);
        step(1);
        assertThat(logged).containsExactly("a 1", "a 3", "b 2");
    }

    @Test
    void aFullChannelRefusesWithOneWarningUntilTheScriptCatchesUp() {
        run(BUTTON + """
                let count = 0;
                export default function App({step}) {
                  useHostEvent(step ? 'tick' : 'other', n => { count += n === count });
                  useHostEvent('report', () => console.log(count));
                  return null;
                }""");
        assertThat(IntStream.range(0, 10_005).filter(n -> root.send("tick", n)).count())
                .isEqualTo(10_000);
        step(1);
        assertThat(takeWarnings()).singleElement().asString().contains("10000 events", "listen for tick");
        assertThat(root.send("report", null)).isTrue();
        advance(20);
        assertThat(logged).containsExactly("10000");
    }

    @Test
    void aPayloadThatIsNotPlainDataIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new EventChannel().send("a", Map.of("who", new Object())))
                .withMessageContaining("payload.who");
    }
}
