package dev.parlour.bench;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The baseline for benchmarks: the same reads and writes as Parlour's on Netty, with no JSON parser, rules or store. It
 * answers just enough of Parlour's protocol for the same client, with fixed messages as large as real ones.
 */
public final class Relay extends SimpleChannelInboundHandler<TextWebSocketFrame> {
    private static final Map<String, Room> WAITING = new HashMap<>();
    private static int opened;

    /** What the relay does in place of a game. */
    interface Room {
        /** Seats a player, and says whether that filled the room and so started it. */
        boolean join(Channel player);

        /** Takes a message from a seated player, without reading it. */
        void receive();
    }

    private final Executor afterStoring;
    private @Nullable Room room;

    private Relay(Executor afterStoring) {
        this.afterStoring = afterStoring;
    }

    /** Takes the port and, for the durable relay, a file in which to sync each move. */
    public static void main(String[] args) throws InterruptedException, IOException {
        EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, EpollIoHandler.newFactory());
        Executor afterStoring = args.length > 1 ? new SyncedLog(Path.of(args[1]), loop) : Runnable::run;
        new ServerBootstrap()
                .group(loop)
                .channel(EpollServerSocketChannel.class)
                .childHandler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(new HttpServerCodec(), new HttpObjectAggregator(8192))
                                .addLast(new WebSocketServerProtocolHandler("/ws"), new Relay(afterStoring));
                    }
                })
                .bind("127.0.0.1", Integer.parseInt(args[0]))
                .sync();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, TextWebSocketFrame frame) {
        Channel channel = context.channel();
        if (room != null) {
            room.receive();
            return;
        }
        String text = frame.text();
        if (text.contains("\"hello\"")) {
            send(channel, "{\"type\":\"welcome\"}");
        } else if (text.contains("\"create\"")) {
            String code = Integer.toString(++opened);
            room = text.contains("\"snakes\"") ? new TickRoom(text) : new MoveRoom(afterStoring);
            room.join(channel);
            WAITING.put(code, room);
            send(channel, "{\"type\":\"room\",\"room\":\"" + code + "\"}");
        } else {
            String code = text.replaceAll("\\D", "");
            room = Objects.requireNonNull(WAITING.get(code));
            if (room.join(channel)) {
                WAITING.remove(code);
            }
        }
    }

    static void send(Channel channel, String text) {
        channel.writeAndFlush(new TextWebSocketFrame(text), channel.voidPromise());
    }
}
