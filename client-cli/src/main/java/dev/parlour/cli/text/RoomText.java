package dev.parlour.cli.text;

import dev.parlour.cli.room.RoomView;
import dev.parlour.client.ServerAddress;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Activity;
import dev.parlour.protocol.ServerMessage.Notice;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Welcome;
import dev.parlour.protocol.TimeControl;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sentences about rooms and clocks, which are the same in every game. */
public final class RoomText {
    private RoomText() {}

    public static String terms(String game, Payload options, @Nullable TimeControl clock) {
        List<String> terms = new ArrayList<>(options(options));
        if (clock != null) {
            terms.add(TimeText.clock(clock));
        }
        return terms.isEmpty() ? game : game + " (" + String.join(", ", terms) + ")";
    }

    /** Returns all that a player agrees to by taking a seat, such as "Board mini, 5 min each, unrated". */
    public static String terms(Payload options, @Nullable TimeControl clock, boolean rated) {
        List<String> terms = new ArrayList<>(options(options));
        terms.addAll(List.of(TimeText.clock(clock), rated ? "rated" : "unrated"));
        return label(String.join(", ", terms));
    }

    private static List<String> options(Payload options) {
        List<String> terms = new ArrayList<>();
        options.json()
                .forEachEntry((name, value) ->
                        terms.add((name + " " + (value.isString() ? value.asString() : value)).replace('_', ' ')));
        return terms;
    }

    /** Names whoever has a seat. */
    public static String name(Room room, int seat) {
        Occupant player = room.players().get(seat);
        return player == null ? "Seat " + (seat + 1) : player.name();
    }

    /** Says whom a full room that has not started is waiting for. It is empty for any other room. */
    public static String absent(Room room) {
        if (room.status() != RoomStatus.WAITING || room.players().stream().anyMatch(Objects::isNull)) {
            return "";
        }
        List<String> names = room.players().stream()
                .filter(player -> player != null && !player.connected())
                .map(Occupant::name)
                .toList();
        String awaited = room.reserved() == null
                ? " to come back. The game starts when everyone is here."
                : " to join. The game starts when everyone has.";
        return names.isEmpty() ? "" : "Waiting for " + PlayerLabels.few(names) + awaited;
    }

    /** Says what became of a room that is over and has no game. */
    public static String neverStarted(Room room) {
        return room.reserved() == null
                ? "The room closed before the game began."
                : "The match was called off before it began.";
    }

    /** Returns a notice's sentence, except where that asks for something that this client does by itself. */
    public static String notice(Notice notice) {
        return notice.code().equals(Notice.RESTARTING)
                ? "The server is restarting. There is nothing to do but wait."
                : notice.message();
    }

    /** Tells a watcher who can read their chat. It is empty for a player. */
    public static String audience(Room room) {
        if (room.seat() != null) {
            return "";
        }
        return room.status() == RoomStatus.PLAYING
                ? "Only other watchers hear you until the game is over."
                : "The players hear you too.";
    }

    /** Tells of one of the player's rooms that they are not in. It is empty if nothing there needs them. */
    public static String activity(Activity news, String title) {
        if (news.seat() == null) {
            return "";
        }
        if (news.yourTurn() != null) {
            return news.yourTurn() ? "It is your turn in your game of " + title + "." : "";
        }
        return switch (news.status()) {
            case WAITING -> news.full() ? "Your game of " + title + " is waiting for you." : "";
            case PLAYING -> "Your game of " + title + " has started.";
            case OVER -> "Your game of " + title + " is over.";
        };
    }

    /** Finds one of the server's games by its id. */
    public static Optional<GameInfo> game(Welcome welcome, String id) {
        return welcome.games().stream().filter(game -> game.id().equals(id)).findFirst();
    }

    /** Returns a game's title, or its id if the server no longer has it. */
    public static String title(Welcome welcome, String id) {
        return game(welcome, id).map(GameInfo::title).orElse(id);
    }

    public static String heading(Room room) {
        String tournament = room.tournament() == null ? "" : ", in tournament " + room.tournament();
        return "Room " + room.room() + tournament + ": " + terms(room.game(), room.options(), room.clock());
    }

    public static List<String> arrival(Room room, ServerAddress server) {
        String where = heading(room);
        if (room.seat() != null && isShared(room)) {
            return List.of(where, "Friends join with:", "  " + joining(room, server));
        }
        if (TableText.isGathering(room)) {
            List<String> lines = new ArrayList<>(List.of(where, "Friends join with:", "  " + joining(room, server)));
            lines.add("or in a browser at " + server.inviteLink(room.room()));
            lines.addAll(TableText.lines(room));
            lines.add("Waiting for them...");
            return lines;
        }
        if (!absent(room).isEmpty()) {
            return List.of(where, absent(room));
        }
        if (room.status() != RoomStatus.WAITING || room.seat() == null) {
            return List.of(where);
        }
        return List.of(where, "A friend joins with:", "  " + joining(room, server), "Waiting for them...");
    }

    public static String joining(Room room, ServerAddress server) {
        return "./parlour play --join " + room.room() + " --server " + server;
    }

    /** Returns whether a room is a shared world, in which nobody is anybody's opponent. */
    public static boolean isShared(Room room) {
        return isShared(room.game());
    }

    private static boolean isShared(String game) {
        return Catalog.installed()
                .find(game)
                .filter(rules -> rules.info().dropIn())
                .isPresent();
    }

    public static String lineUp(Room room) {
        List<Occupant> players =
                room.players().stream().filter(Objects::nonNull).toList();
        Function<Occupant, String> label = player -> PlayerLabels.name(player)
                + (player.rating() == null
                        ? ""
                        : " (" + PlayerLabels.rating(player.rating(), player.provisional()) + ")");
        if (isShared(room)) {
            return "In this world: "
                    + (players.isEmpty()
                            ? "nobody"
                            : players.stream().map(label).collect(Collectors.joining(", "))) + ".";
        }
        return sides(players, label, Occupant::team) + ".";
    }

    /** Names those in a listed room. */
    public static String lineUp(Listing room) {
        List<Participant> players =
                room.players().stream().filter(Objects::nonNull).toList();
        if (players.isEmpty()) {
            return "nobody";
        }
        return isShared(room.game())
                ? players.stream().map(PlayerLabels::name).collect(Collectors.joining(", "))
                : sides(players, PlayerLabels::name, Participant::team);
    }

    /** Sets two players, or any teams, against each other. More who each play alone are listed. */
    private static <P> String sides(List<P> players, Function<P, String> label, Function<P, @Nullable Integer> team) {
        Map<Integer, List<String>> sides = new LinkedHashMap<>();
        for (P player : players) {
            Integer side = team.apply(player);
            if (side == null) {
                List<String> names = players.stream().map(label).toList();
                return names.size() == 2 ? String.join(" against ", names) : PlayerLabels.all(names);
            }
            sides.computeIfAbsent(side, any -> new ArrayList<>()).add(label.apply(player));
        }
        return sides.values().stream().map(PlayerLabels::all).collect(Collectors.joining(" against "));
    }

    /** Says which room this is, on what terms, and who is in it. */
    public static String describe(Listing room) {
        return "Room " + room.room() + ": " + terms(room.game(), room.options(), room.clock()) + ", " + lineUp(room)
                + ".";
    }

    /** Returns the rating that a game has left a player with, such as "1662? (+162)", or nothing if it changed none. */
    public static String newRating(Occupant player) {
        return player.rating() == null || player.ratingChange() == null
                ? ""
                : String.format(
                        Locale.ROOT,
                        "%s (%+d)",
                        PlayerLabels.rating(player.rating(), player.provisional()),
                        player.ratingChange());
    }

    /** Turns a protocol word, such as {@code slide_tackle}, into a label. */
    public static String label(String word) {
        return word.isEmpty()
                ? word
                : Character.toUpperCase(word.charAt(0)) + word.substring(1).replace('_', ' ');
    }

    /** Returns the clocks, to stand before a sentence, or nothing in a game without. */
    public static String clocks(RoomView roomView) {
        List<Long> clocks = roomView.update().clocks();
        if (clocks == null) {
            return "";
        }
        return IntStream.range(0, clocks.size())
                .mapToObj(seat -> roomView.name(seat) + " " + clock(clocks.get(seat)))
                .collect(Collectors.joining(", ", "[", "] "));
    }

    /** Formats a player's clock, with tenths of a second in its last ten: 0:09.4. */
    public static String clock(long millis) {
        long tenths = Math.max(0, millis + 99) / 100;
        return tenths < 100 ? String.format(Locale.ROOT, "0:%02d.%d", tenths / 10, tenths % 10) : time(millis);
    }

    /** Formats a remaining time: 4:05, 1:04:05, or from two days up 2d 03h. */
    public static String time(long millis) {
        long seconds = Math.max(0, millis + 999) / 1000;
        long hours = seconds / 3600;
        if (hours >= 48) {
            return String.format(Locale.ROOT, "%dd %02dh", hours / 24, hours % 24);
        }
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", hours, seconds / 60 % 60, seconds % 60);
    }

    /** Formats a time as a date in the local time zone. */
    public static String date(long millis) {
        return LocalDate.ofInstant(Instant.ofEpochMilli(millis), ZoneId.systemDefault())
                .toString();
    }

    /** Says whom the wins in a table of high scores were against. */
    public static String opponents(@Nullable Level bot) {
        return bot == null ? "other players" : "the " + Codec.word(bot) + " bot";
    }

    /** Says who is to move, unless the game keeps that secret. */
    public static String waiting(RoomView roomView) {
        List<String> names =
                roomView.update().toMove().stream().map(roomView::name).toList();
        return "Waiting for " + (names.isEmpty() ? "the others" : PlayerLabels.few(names)) + "...";
    }

    /** Says where to download a finished game in its own file format, if it has one. */
    public static List<String> export(Room room, ServerAddress server) {
        return Catalog.installed().find(room.game()).flatMap(Rules::export).stream()
                .map(export -> "The game as %s: %s/api/replays/%s.%s"
                        .formatted(
                                export.extension().toUpperCase(Locale.ROOT), server, room.room(), export.extension()))
                .toList();
    }
}
