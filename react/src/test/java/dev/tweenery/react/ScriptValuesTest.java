package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptValuesTest extends RootFixture {
    private final List<Object> received = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"👩‍👩‍👧 é 中文", "a\0b", "\ud83d alone \ude00", "\u2028\"\\u0041\n", "null"})
    void anyTextCrossesBothWays(String text) {
        run(app("""
                        export default function App({text, onSave}) {
                          useEffect(() => { onSave(text, text.length, {[text]: null}); console.log(text); }, []);
                          return <Text>{text}</Text>;
                        }
                        """).props(Map.of("text", text)).event("onSave", received::addAll));
        assertThat(received).startsWith(text, (double) text.length());
        assertThat(List.<Object>copyOf(((Map<?, ?>) received.get(2)).keySet())).containsExactly(text);
        assertThat(logged).containsExactly(text);
        assertThat(texts()).containsExactly(text);
    }

    @Test
    void sourcesAndTheirNamesMayHaveAnyText() {
        write("node_modules/plain/index.js", "module.exports = '🎈\0é';");
        write("🎈 é.js", "export const 𝒳 = `🎉\0`;\nexport const fail = () => { throw new Error('💥'); };");
        run("""
                import plain from 'plain'; import {𝒳, fail} from './🎈 é';
                setTimeout(fail);
                export default () => <Text>{plain}{𝒳}🙂&#x1F600;</Text>;
                """);
        assertThat(texts()).containsExactly("🎈\0é🎉\0🙂😀");
        assertThat(takeError().toString()).endsWith("🎈 é.js:2: Error: 💥");
    }

    @Test
    void anyNumberCrossesBothWays() {
        List<Double> numbers = List.of(
                Double.NaN,
                Double.POSITIVE_INFINITY,
                Double.NEGATIVE_INFINITY,
                0.1 + 0.2,
                1e21,
                Double.MIN_VALUE,
                -7.0);
        run(app("export default ({numbers, onSave}) => void useEffect(() => void onSave(...numbers), []);")
                .props(Map.of("numbers", numbers))
                .event("onSave", received::addAll));
        assertThat(received).isEqualTo(numbers);
    }

    @Test
    void onAVirtualClockLocalTimeIsUtc() {
        run("""
                const now = new Date();
                console.log(String(now), now.getHours(), now.getDate(), now.getTimezoneOffset(), now.toLocaleString());
                now.setHours(5);
                const dates = [now, new Date(2026, 6, 1, 5), ...['2026-07-01T05:00', 'July 1, 2026 05:00', '2026-07-01',
                  '2026-07-01T05:00:00+02:00', 'Jul 1 2026 05:00 GMT-0100', 'soon'].map(text => new Date(text))];
                dates.forEach(date => console.log(date.toJSON()));
                export default () => null;
                """);
        assertThat(logged)
                .containsExactly(
                        "Thu Jan 01 2026 00:00:00 GMT+0000 0 1 0 1/1/2026, 12:00:00 AM",
                        "2026-01-01T05:00:00.000Z",
                        "2026-07-01T05:00:00.000Z",
                        "2026-07-01T05:00:00.000Z",
                        "2026-07-01T05:00:00.000Z",
                        "2026-07-01T00:00:00.000Z",
                        "2026-07-01T03:00:00.000Z",
                        "2026-07-01T06:00:00.000Z",
                        "null");
    }
}
