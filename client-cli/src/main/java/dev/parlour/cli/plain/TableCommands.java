package dev.parlour.cli.plain;

import dev.parlour.cli.text.TableText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.ServerMessage.Queued;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the lines that arrange a waiting table, or that ask the queue for bots. */
final class TableCommands {
    private static final Pattern SEAT = Pattern.compile("(sit|bot|remove) +(\\d{1,4})(?: +(\\w+))?");
    private static final Pattern START = Pattern.compile("start(?: +(\\w+))?");
    private static final Pattern BOTS = Pattern.compile("bots?(?: +(\\w+))?");

    private final List<Level> levels;
    private final Consumer<ClientMessage> send;
    private final Consumer<String> reply;

    /** Takes the levels of the game's bots, and what to do with a request and with a reply. */
    TableCommands(List<Level> levels, Consumer<ClientMessage> send, Consumer<String> reply) {
        this.levels = levels;
        this.send = send;
        this.reply = reply;
    }

    /** Lists what this player may type at a waiting table. */
    List<String> help(Room room) {
        List<String> lines = new ArrayList<>(List.of("Type sit N to take seat N."));
        if (TableText.isHost(room) && !levels.isEmpty()) {
            lines.add("bot N LEVEL puts a bot there, and remove N takes it out. " + levels());
            lines.add("start LEVEL begins now, with bots in the free seats.");
        }
        if (TableText.isHost(room)
                && room.minSeats() != null
                && room.minSeats() < room.players().size()) {
            lines.add("start begins with those who are seated.");
        }
        return lines;
    }

    void atTable(String line, Room room) {
        String typed = line.toLowerCase(Locale.ROOT);
        Matcher seat = SEAT.matcher(typed);
        Matcher start = START.matcher(typed);
        if (seat.matches()) {
            arrange(seat.group(1), Integer.parseInt(seat.group(2)) - 1, seat.group(3), room);
        } else if (typed.equals("start")) {
            send.accept(new ClientMessage.Start(room.room(), null));
        } else if (start.matches()) {
            withLevel(start.group(1), level -> new ClientMessage.Start(room.room(), level));
        } else {
            reply.accept("The game has not started.");
            help(room).forEach(reply);
        }
    }

    void inQueue(String line, Queued place) {
        Matcher bots = BOTS.matcher(line.toLowerCase(Locale.ROOT));
        if (bots.matches()) {
            withLevel(
                    bots.group(1),
                    level -> new ClientMessage.Queue(
                            place.game(), place.options(), place.clock(), place.rated(), level));
        } else {
            reply.accept("Still looking for an opponent. quit gives up.");
        }
    }

    /** Says how to take up the queue's offer of bots. */
    String botsOffer() {
        return "Type bots LEVEL to play now, unrated, with bots in the free seats. " + levels();
    }

    private void arrange(String verb, int seat, @Nullable String level, Room room) {
        if (seat < 0 || seat >= room.players().size()) {
            reply.accept("The seats are 1 to " + room.players().size() + ".");
        } else if (verb.equals("bot")) {
            withLevel(level, chosen -> new ClientMessage.SeatBot(room.room(), seat, chosen));
        } else if (verb.equals("sit")) {
            send.accept(new ClientMessage.Join(room.room(), seat));
        } else {
            send.accept(new ClientMessage.SeatBot(room.room(), seat, null));
        }
    }

    /** With no word, the level is normal. */
    private void withLevel(@Nullable String word, Function<Level, ClientMessage> request) {
        String wanted = word == null ? Codec.word(Level.NORMAL) : word;
        levels.stream()
                .filter(level -> Codec.word(level).equals(wanted))
                .findFirst()
                .map(request)
                .ifPresentOrElse(send, () -> reply.accept(levels()));
    }

    private String levels() {
        return levels.isEmpty()
                ? "This game has no bots."
                : "Levels: " + levels.stream().map(Codec::word).collect(Collectors.joining(", ")) + ".";
    }
}
