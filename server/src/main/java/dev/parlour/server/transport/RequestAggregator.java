package dev.parlour.server.transport;

import dev.parlour.server.web.WebRequest;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.DecoderResult;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.TooLongHttpContentException;
import org.jspecify.annotations.Nullable;

/**
 * Collects a request's body. Netty would answer one that is too large at once, with no explanation. This drops the body
 * and passes the request on as failed, so that it is rate-limited and answered in its turn like any other.
 */
final class RequestAggregator extends HttpObjectAggregator {

    RequestAggregator() {
        super(WebRequest.LARGEST_BODY);
    }

    static boolean isTooLarge(HttpRequest request) {
        return request.decoderResult().cause() instanceof TooLongHttpContentException;
    }

    @Override
    protected @Nullable Object newContinueResponse(HttpMessage start, int largest, ChannelPipeline pipeline) {
        return isContentLengthInvalid(start, largest) ? null : super.newContinueResponse(start, largest, pipeline);
    }

    @Override
    protected void handleOversizedMessage(ChannelHandlerContext context, HttpMessage oversized) {
        HttpRequest head = (HttpRequest) oversized;
        FullHttpRequest failed = new DefaultFullHttpRequest(head.protocolVersion(), head.method(), head.uri());
        failed.headers().set(head.headers());
        failed.setDecoderResult(DecoderResult.failure(new TooLongHttpContentException()));
        context.fireChannelRead(failed);
    }
}
