package dev.parlour.server.transport;

import dev.parlour.server.web.WebResponse;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.LastHttpContent;
import java.util.concurrent.CompletableFuture;

/** Sends a body in parts, with back-pressure: it asks for a part only when the one before has been written. */
final class StreamedResponse {
    private final ChannelHandlerContext context;
    private final WebResponse.Parts parts;
    private final CompletableFuture<Void> done = new CompletableFuture<>();

    private StreamedResponse(ChannelHandlerContext context, WebResponse.Parts parts) {
        this.context = context;
        this.parts = parts;
    }

    /** Returns a future that completes when all is sent, or the connection has been closed short of that. */
    static CompletableFuture<Void> send(ChannelHandlerContext context, HttpResponse head, WebResponse.Parts parts) {
        StreamedResponse response = new StreamedResponse(context, parts);
        response.write(head, response::writeNextPart);
        return response.done.thenRun(parts.close());
    }

    private void writeNextPart() {
        parts.next()
                .get()
                .whenCompleteAsync(
                        (part, failure) -> {
                            if (failure != null) {
                                abort();
                            } else if (part.isPresent()) {
                                write(new DefaultHttpContent(Unpooled.wrappedBuffer(part.get())), this::writeNextPart);
                            } else {
                                write(LastHttpContent.EMPTY_LAST_CONTENT, () -> done.complete(null));
                            }
                        },
                        context.executor());
    }

    private void write(Object message, Runnable then) {
        context.writeAndFlush(message).addListener(sent -> {
            if (sent.isSuccess()) {
                then.run();
            } else {
                abort();
            }
        });
    }

    /** The status has gone out, so only a closed connection can tell the client that the body is not whole. */
    private void abort() {
        context.close();
        done.complete(null);
    }
}
