package dev.parlour.server.transport;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.testing.ManualTime;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler.HandshakeComplete;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HeartbeatHandlerTest {
    @AutoClose
    private final SlowReaderChannel channel = new SlowReaderChannel();

    @BeforeEach
    void shakeHands() {
        channel.pipeline().addLast(new HeartbeatHandler(new ManualTime()));
        channel.pipeline().fireUserEventTriggered(new HandshakeComplete("/ws", EmptyHttpHeaders.INSTANCE, null));
        channel.drain();
    }

    private void awaitPing() {
        channel.advance(15, SECONDS);
        assertThat(channel.drain()).hasSize(1);
    }

    @Test
    void anIdleConnectionIsNeverSilentForLongEnoughThatAProxyWouldCloseIt() {
        for (int beat = 0; beat < 40; beat++) {
            awaitPing();
            channel.writeInbound(new PongWebSocketFrame());
        }
        assertThat(channel.isOpen()).isTrue();
    }

    @Test
    void aClientThatTalksIsPingedOnceAMinute() {
        int pings = 0;
        for (int beat = 0; beat < 8; beat++) {
            channel.writeInbound("a message");
            channel.advance(15, SECONDS);
            pings += channel.drain().size();
        }

        assertThat(pings).isEqualTo(2);
    }

    @Test
    void threeUnansweredPingsEndAConnection() {
        awaitPing();
        awaitPing();
        channel.advance(15, SECONDS);
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void aClientIsNotBlamedWhileTheServerIsNotReading() {
        channel.config().setAutoRead(false);
        for (int beat = 0; beat < 10; beat++) {
            awaitPing();
        }
        assertThat(channel.isOpen()).isTrue();
    }
}
