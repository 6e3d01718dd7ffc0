package dev.parlour.bench;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The baseline for benchmarks: one read and two writes a move on Netty, with no JSON parser, rules or store. It answers
 * just enough of Parlour's protocol for the same client, with fixed updates as large as real ones.
 */
public final class Relay extends SimpleChannelInboundHandler<TextWebSocketFrame> {
    private static final int MOVES_IN_A_RANDOM_GAME = 186;
    private static final String BOARD = "[" + "\"..........\",".repeat(9) + "\"..........\"]";
    private static final String FLEET = "[\"carrier\",\"battleship\",\"cruiser\",\"submarine\",\"destroyer\"]";
    private static final String VIEW = "\"view\":{\"phase\":\"firing\",\"boards\":[" + BOARD + "," + BOARD
            + "],\"afloat\":[" + FLEET + "," + FLEET
            + "]},\"events\":[{\"kind\":\"shot\",\"seat\":0,\"at\":\"B4\",\"outcome\":\"miss\"}]}";
    private static final Map<String, Room> WAITING = new HashMap<>();
    private static int opened;

    private static final class Room {
        final Channel[] seats = new Channel[2];
        int moves;
    }

    private @Nullable Room room;

    public static void main(String[] args) throws InterruptedException {
        new ServerBootstrap()
                .group(new MultiThreadIoEventLoopGroup(1, EpollIoHandler.newFactory()))
                .channel(EpollServerSocketChannel.class)
                .childHandler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(new HttpServerCodec(), new HttpObjectAggregator(8192))
                                .addLast(new WebSocketServerProtocolHandler("/ws"), new Relay());
                    }
                })
                .bind("127.0.0.1", Integer.parseInt(args[0]))
                .sync();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, TextWebSocketFrame frame) {
        Channel channel = context.channel();
        if (room != null) {
            room.moves++;
            update(room);
            return;
        }
        String text = frame.text();
        if (text.contains("\"hello\"")) {
            send(channel, "{\"type\":\"welcome\"}");
        } else if (text.contains("\"create\"")) {
            String code = Integer.toString(++opened);
            room = new Room();
            room.seats[0] = channel;
            WAITING.put(code, room);
            send(channel, "{\"type\":\"room\",\"room\":\"" + code + "\"}");
        } else {
            room = Objects.requireNonNull(WAITING.remove(text.replaceAll("\\D", "")));
            room.seats[1] = channel;
            update(room);
        }
    }

    private static void update(Room room) {
        String result = room.moves == MOVES_IN_A_RANDOM_GAME ? "\"result\":{}," : "";
        String update = "{\"type\":\"update\",\"room\":\"K7QM2XPD\",\"seq\":" + room.moves + ",\"turn\":"
                + room.moves / 2 + ",\"toMove\":[" + room.moves % 2 + "]," + result + VIEW;
        send(room.seats[0], update);
        send(room.seats[1], update);
    }

    private static void send(Channel channel, String text) {
        channel.writeAndFlush(new TextWebSocketFrame(text), channel.voidPromise());
    }
}
