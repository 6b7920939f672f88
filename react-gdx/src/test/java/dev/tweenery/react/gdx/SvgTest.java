package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class SvgTest extends GameRig {
    @Test
    void theTextureFollowsAShapeThatMovesAndTextHasItsOutline() throws IOException {
        try (InputStream font = getClass().getResourceAsStream("/fonts/Blocks-Bold.otf")) {
            Files.copy(font, folder.resolve("Bold.otf"));
        }
        show("""
                import Svg, { Rect, Text as SvgText } from 'react-native-svg';
                import './Bold.otf';
                const Moving = Animated.createAnimatedComponent(Rect);
                const x = new Animated.Value(0);
                Animated.timing(x, { toValue: 100, duration: 1000, easing: (t) => t, useNativeDriver: true }).start();
                """, """
                <Svg width={300} height={300}>
                  <Moving x={x} width={20} height={10} fill="red" />
                  <SvgText x={100} y={140} fontFamily="Blocks" fontSize={50} fill="lime">AA</SvgText>
                </Svg>
                """);
        assertThat(shoot().boundsOf(RED)).isEqualTo(new Rectangle(0, 0, 20, 10));
        stepTo(500);
        Screenshot later = shoot();
        assertThat(later.boundsOf(RED)).isEqualTo(new Rectangle(50, 0, 20, 10));
        assertThat(later.boundsOf(LIME)).isEqualTo(new Rectangle(100, 100, 100, 40));
    }
}
