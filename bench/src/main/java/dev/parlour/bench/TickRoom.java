package dev.parlour.bench;

import io.netty.channel.Channel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The relay's Snakes: a timer that sends each player a patch at every tick. Inputs are dropped. */
final class TickRoom implements Relay.Room {
    private static final String VIEW =
            "\"view\":{\"step\":1000,\"heads\":{\"990\":null," + "\"1000\":[1021,340,2210,1777,905,1290,2466,1533]}}}";

    private final List<Channel> players = new ArrayList<>();
    private final int seats;
    private final long periodNanos;
    private int tick;

    /** Takes the number of players and the speed from a {@code create} message. */
    TickRoom(String create) {
        seats = option(create, "players");
        periodNanos = TimeUnit.SECONDS.toNanos(1) / option(create, "speed");
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The timer runs until the process is killed.
    public boolean join(Channel player) {
        players.add(player);
        if (players.size() < seats) {
            return false;
        }
        player.eventLoop().scheduleAtFixedRate(this::tick, periodNanos, periodNanos, TimeUnit.NANOSECONDS);
        return true;
    }

    @Override
    public void receive() {}

    private void tick() {
        tick++;
        String patch = "{\"type\":\"patch\",\"room\":\"K7QM2XPD\",\"seq\":" + tick + ",\"tick\":" + tick + "," + VIEW;
        players.forEach(player -> Relay.send(player, patch));
    }

    private static int option(String create, String name) {
        Matcher matcher = Pattern.compile("\"" + name + "\":(\\d+)").matcher(create);
        if (!matcher.find()) {
            throw new IllegalArgumentException("The option " + name + " is missing.");
        }
        return Integer.parseInt(matcher.group(1));
    }
}
