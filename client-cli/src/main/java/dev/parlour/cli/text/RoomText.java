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
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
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
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sentences about rooms, clocks and results, which are the same in every game. */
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
        return names.isEmpty()
                ? ""
                : "Waiting for " + String.join(" and ", names)
                        + " to come back. The game starts when everyone is here.";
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
        return "Room " + room.room() + ": " + terms(room.game(), room.options(), room.clock());
    }

    public static List<String> arrival(Room room, ServerAddress server) {
        String where = heading(room);
        if (room.seat() != null && isShared(room)) {
            return List.of(where, "Friends join with:", "  " + joining(room, server));
        }
        if (!absent(room).isEmpty()) {
            return List.of(where, absent(room));
        }
        if (room.status() != RoomStatus.WAITING || room.seat() == null) {
            return List.of(where);
        }
        if (room.players().size() > 2) {
            return List.of(
                    where, "Friends join with:", "  " + joining(room, server), seating(room), "Waiting for them...");
        }
        return List.of(where, "A friend joins with:", "  " + joining(room, server), "Waiting for them...");
    }

    /** Says how far a room has filled. */
    public static String seating(Room room) {
        List<String> names = room.players().stream()
                .filter(Objects::nonNull)
                .map(Occupant::name)
                .toList();
        return names.size() + " of " + room.players().size() + " seats taken: " + String.join(", ", names) + ".";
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
        boolean shared = isShared(room);
        List<String> names = room.players().stream()
                .filter(Objects::nonNull)
                .map(player -> PlayerLabels.name(player)
                        + (player.rating() == null
                                ? ""
                                : " (" + PlayerLabels.rating(player.rating(), player.provisional()) + ")"))
                .toList();
        if (shared) {
            return "In this world: " + (names.isEmpty() ? "nobody" : String.join(", ", names)) + ".";
        }
        return String.join(" against ", names) + ".";
    }

    /** Names those in a listed room. */
    public static String lineUp(Listing room) {
        List<String> names = room.players().stream()
                .filter(Objects::nonNull)
                .map(PlayerLabels::name)
                .toList();
        return names.isEmpty() ? "nobody" : String.join(isShared(room.game()) ? ", " : " against ", names);
    }

    /** Says which room this is, on what terms, and who is in it. */
    public static String describe(Listing room) {
        return "Room " + room.room() + ": " + terms(room.game(), room.options(), room.clock()) + ", " + lineUp(room)
                + ".";
    }

    /** Tells what differs between two states of one room. */
    public static List<String> changes(Room was, Room now) {
        List<String> news = presences(was, now);
        for (int seat = 0; seat < Math.min(was.players().size(), now.players().size()); seat++) {
            Occupant before = was.players().get(seat);
            Occupant player = now.players().get(seat);
            if (player == null) {
                if (before != null && !Objects.equals(was.seat(), seat)) {
                    news.add(before.name() + " has left.");
                }
                continue;
            }
            boolean mine = Objects.equals(now.seat(), seat);

            if (mine && !newRating(player).isEmpty() && (before == null || before.ratingChange() == null)) {
                news.add("Your rating is now " + newRating(player) + ".");
            }
            if (now.offers().draw().contains(seat) && was.offers().draw().isEmpty()) {
                news.add(offer(now, mine, player, "draw"));
            }
            if (now.offers().rematch().contains(seat) && was.offers().rematch().isEmpty()) {
                news.add(offer(now, mine, player, "rematch"));
            }
        }
        if (now.status() == RoomStatus.PLAYING
                && now.offers().draw().isEmpty()
                && !was.offers().draw().isEmpty()
                && was.offers().draw().size() < was.players().size()) {
            news.add("No draw: the game goes on.");
        }
        if (now.watchers() != was.watchers()) {
            news.add(now.watchers() + " watching.");
        }
        return news;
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

    /** Tells who else has come or gone. */
    public static List<String> presences(Room was, Room now) {
        List<String> news = new ArrayList<>();
        for (int seat = 0; seat < Math.min(was.players().size(), now.players().size()); seat++) {
            Occupant before = was.players().get(seat);
            Occupant player = now.players().get(seat);
            if (player != null
                    && !Objects.equals(now.seat(), seat)
                    && (before == null || before.connected() != player.connected())) {
                news.add(player.name() + presence(before, player, now));
            }
        }
        return news;
    }

    /** Turns a protocol word, such as {@code slide_tackle}, into a label. */
    public static String label(String word) {
        return word.isEmpty()
                ? word
                : Character.toUpperCase(word.charAt(0)) + word.substring(1).replace('_', ' ');
    }

    private static String presence(@Nullable Occupant before, Occupant player, Room room) {
        if (player.connected()) {
            return before == null ? " has joined." : " is back.";
        }
        return room.status() == RoomStatus.OVER ? " has left." : " has lost the connection.";
    }

    private static String offer(Room room, boolean mine, Occupant from, String what) {
        if (mine) {
            return "You offer a " + what + ".";
        }
        return from.name() + " offers a " + what + "." + (room.seat() == null ? "" : " Type " + what + " or decline.");
    }

    /** Returns the clocks, to stand before a sentence, or nothing in a game without. */
    public static String clocks(RoomView roomView) {
        List<Long> clocks = roomView.update().clocks();
        if (clocks == null) {
            return "";
        }
        return IntStream.range(0, clocks.size())
                .mapToObj(seat -> roomView.name(seat) + " " + time(clocks.get(seat)))
                .collect(Collectors.joining(", ", "[", "] "));
    }

    /** Formats a clock's remaining time: 4:05, 1:04:05, or from two days up 2d 03h. */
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

    public static String waiting(RoomView roomView) {
        return roomView.update().toMove().stream()
                .map(roomView::name)
                .collect(Collectors.joining(" and ", "Waiting for ", "..."));
    }

    /** Says where to download a finished game in its own file format, if it has one. */
    public static List<String> export(Room room, ServerAddress server) {
        return Catalog.installed().find(room.game()).flatMap(Rules::export).stream()
                .map(export -> "The game as %s: %s/api/replays/%s.%s"
                        .formatted(
                                export.extension().toUpperCase(Locale.ROOT), server, room.room(), export.extension()))
                .toList();
    }

    /** Says in a few words why a game ended. */
    public static String reason(String game, int seats, Result result) {
        // Among more than two seats, a forfeit never has a winner.
        boolean drawn = result.winner() == null && seats == 2;
        String because = ", but the other side could not win";
        return switch (result.reason()) {
            case Result.RESIGNED -> drawn ? "resigned" + because : "by resignation";
            case Result.AGREED -> "by agreement";
            case Result.ABANDONED -> drawn ? "abandoned" + because : "away too long";
            case Result.ABORTED -> "called off";
            case Result.EXPIRED -> "left alone too long";
            case Result.TIMEOUT ->
                result.winner() == null ? GameTextResource.reason(game, "timeout_draw", "timeout") : "on time";
            default ->
                GameTextResource.reason(game, result.reason(), result.reason().replace('_', ' '));
        };
    }

    public static String result(Result result, RoomView roomView) {
        String reason =
                " (" + reason(roomView.room().game(), roomView.room().players().size(), result) + ")";
        Integer winner = result.winner();
        if (winner == null) {
            boolean undecided = List.of(Result.ABORTED, Result.EXPIRED).contains(result.reason());
            return (undecided ? "Game over, with no result" : "Game over: a draw") + reason + ".";
        }
        if (roomView.isMine(winner)) {
            return "Game over: you win" + reason + "!";
        }
        return "Game over: " + (roomView.room().seat() == null ? "" : "you lose; ") + roomView.name(winner) + " wins"
                + reason + ".";
    }
}
