package dev.tweenery.frame;

/** Makes tickers, and so decides which frames they follow and how long they may live: a controller's {@code vsync}. */
@FunctionalInterface
public interface TickerProvider {
    /** Makes a ticker that has not been started. */
    Ticker createTicker(TickerCallback onTick);
}
