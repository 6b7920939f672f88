package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The expected values are those of the web's standards. */
class WebGlobalsTest extends RootFixture {
    private void runScript(String script) {
        run("const log = console.log, failure = act => { try { act(); } catch (error) { return error.name; } };"
                + script + "export default () => null;");
    }

    @Test
    void signalsAbortAndEventsAreDispatched() {
        runScript("""
                const controller = new AbortController(), {signal} = controller;
                signal.addEventListener('abort', event => log(event.type, signal.reason.name, signal.reason instanceof DOMException));
                controller.abort();
                const target = new EventTarget();
                target.addEventListener('hit', event => log(event.detail, event instanceof Event), {once: true});
                [1, 2].forEach(detail => target.dispatchEvent(new CustomEvent('hit', {detail})));
                AbortSignal.timeout(50).onabort = () => log(performance.now(), signal instanceof AbortSignal);
                """);
        advance(100);
        assertThat(logged).containsExactly("abort AbortError true", "1 true", "50 true");
    }

    @Test
    void addressesAreParsedAndResolved() {
        runScript("""
                log(new URLSearchParams({a: 'é &'}).toString());
                const url = new URL('../c?x=1#top', 'https://bücher.example:443/a/b/');
                url.searchParams.append('y', '2 3');
                log(url.href, url.searchParams instanceof URLSearchParams, new URL('game://shop/9').host);
                log(failure(() => new URL('nowhere')));
                """);
        assertThat(logged)
                .containsExactly(
                        "a=%C3%A9+%26", "https://xn--bcher-kva.example/a/c?x=1&y=2+3#top true shop", "TypeError");
    }

    @Test
    void textBecomesBytesAndBack() {
        runScript("""
                const bytes = new TextEncoder().encode('é😀'), decoder = new TextDecoder();
                log([...bytes], decoder.decode(bytes.subarray(0, 3), {stream: true}) + decoder.decode(bytes.subarray(3)));
                log(btoa('é!'), atob('6SE='), failure(() => btoa('€')), failure(() => atob('*')));
                """);
        assertThat(logged)
                .containsExactly(
                        "[195,169,240,159,152,128] é😀", "6SE= é! InvalidCharacterError InvalidCharacterError");
    }

    @Test
    void aCloneKeepsKindsAndCycles() {
        runScript("""
                const original = {map: new Map([[1, new Date(5)]]), bytes: Uint8Array.of(7)};
                original.self = original;
                const copy = structuredClone(original);
                original.bytes[0] = 0;
                log(copy.self === copy, copy.map instanceof Map, +copy.map.get(1), copy.bytes instanceof Uint8Array, copy.bytes[0]);
                log(failure(() => structuredClone(log)));
                """);
        assertThat(logged).containsExactly("true true 5 true 7", "DataCloneError");
    }

    @Test
    void marksAreMeasuredOnTheScriptsClock() {
        runScript("""
                setTimeout(() => performance.mark('a'), 20);
                setTimeout(() => {
                  log(performance.measure('m', 'a').duration, performance.measure('n', {end: 'a', duration: 5}).startTime);
                  performance.clearMarks();
                  log(performance.getEntries().map(entry => entry.name), failure(() => performance.measure('o', 'a')));
                }, 60);
                """);
        advance(100);
        assertThat(logged).containsExactly("40 15", "[\"n\",\"m\"] SyntaxError");
    }

    @Test
    void randomValuesRepeatOnlyOnAVirtualClock() {
        String script = "console.log(crypto.randomUUID()); export default () => null;";
        run(script);
        run(script);
        assertThat(logged.get(0)).isEqualTo(logged.get(1)).matches("\\p{XDigit}{8}-.{4}-4.{3}-[89ab].{3}-.{12}");
        root.close();
        root = app(script).start(layer);
        await(() -> logged.size() == 3);
        assertThat(logged.get(2)).isNotEqualTo(logged.get(0));
    }

    @Test
    void theNetworkFailsWithItsReason() {
        runScript("""
                log(new Request('game:a', {headers: {A: 'b'}}).headers.get('a'), failure(() => new WebSocket('game:a')));
                fetch('game:a').catch(error => log(error.message));
                """);
        assertThat(logged).containsExactly("b TypeError", "fetch cannot be used, because scripts reach no network");
    }

    @Test
    void aScriptsOwnPolyfillStays() {
        runScript("globalThis.URL = 'mine'; log(new URLSearchParams('a=1').get('a'), URL);");
        assertThat(logged).containsExactly("1 mine");
    }
}
