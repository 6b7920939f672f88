package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinkingTest extends RootFixture {
    private final List<URI> opened = new ArrayList<>();

    private RootBuilder script(String body) {
        return app("""
                import {Linking} from 'react-native'; import {callHost} from 'tweenery';
                const tell = promise => promise.then(console.log, error => console.log(error.message));
                (async () => { %s })();
                export default () => null;
                """.formatted(body));
    }

    @Test
    void byDefaultNothingIsOpened() {
        run(
                script(
                        "await tell(Linking.canOpenURL('game://shop')); await tell(Linking.openURL('game://shop')); tell(Linking.getInitialURL());"));

        assertThat(logged)
                .containsExactly(
                        "false", "cannot open game://shop: the application has no onOpenUrl for its scheme", "null");
    }

    @Test
    void theApplicationOpensOnlyTheSchemesThatItHasNamed() {
        run(script("""
                        await tell(Linking.openURL('GAME://shop?item=long sword&off=5%'));
                        await tell(Linking.canOpenURL('save://slot'));
                        await tell(callHost('Linking.openURL game', 'save://slot'));
                        """).onOpenUrl("game", opened::add));

        assertThat(opened).containsExactly(URI.create("game://shop?item=long%20sword&off=5%25"));
        assertThat(logged).hasSize(3).startsWith("true", "false");
        assertThat(logged.get(2)).endsWith("\"save://slot\" is not a URL of the scheme game");
    }

    @Test
    void theApplicationSendsUrlsIn() {
        run(script("""
                        tell(Linking.getInitialURL());
                        const subscription = Linking.addEventListener('url', ({url}) => { console.log(url); subscription.remove(); });
                        """).initialUrl(URI.create("game://home")));

        root.sendUrl(URI.create("game://quest/4"));
        root.sendUrl(URI.create("game://quest/5"));
        advance(0);

        assertThat(logged).containsExactly("game://home", "game://quest/4");
    }

    @Test
    void aSchemeHasNoColon() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> script("").onOpenUrl("game://", opened::add))
                .withMessage("scheme must be a name such as https, but was \"game://\"");
    }
}
