package dev.parlour.server.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A channel whose client reads, and whose time passes, only when a test says so. */
final class SlowReaderChannel extends EmbeddedChannel {
    private boolean reading;

    SlowReaderChannel() {
        super(new PongHandler());
        freezeTime();
    }

    /** Reads everything that is waiting, and returns the frames' contents. */
    List<String> drain() {
        reading = true;
        flushOutbound();
        reading = false;
        List<String> texts = new ArrayList<>();
        for (WebSocketFrame frame = readOutbound(); frame != null; frame = readOutbound()) {
            texts.add(frame.content().toString(UTF_8));
            frame.release();
        }
        return texts;
    }

    void advance(long time, TimeUnit unit) {
        advanceTimeBy(time, unit);
        runPendingTasks();
    }

    @Override
    protected void doWrite(ChannelOutboundBuffer buffer) throws Exception {
        if (reading) {
            super.doWrite(buffer);
        }
    }
}
