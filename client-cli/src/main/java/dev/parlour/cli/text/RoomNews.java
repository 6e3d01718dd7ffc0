package dev.parlour.cli.text;

import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what differs between two states of one room. */
public final class RoomNews {
    private RoomNews() {}

    /** Tells all of it, for the plain client. */
    public static List<String> changes(Room was, Room now) {
        List<String> news = new ArrayList<>(presences(was, now));
        if (!TableText.isGathering(was)) {
            seatsOfBoth(was, now).forEach(seat -> news.addAll(seatChanges(was, now, seat)));
        }
        news.addAll(offers(now, was.offers().draw(), now.offers().draw(), "draw"));
        news.addAll(offers(now, was.offers().rematch(), now.offers().rematch(), "rematch"));
        List<Integer> takeback = now.offers().takeback();
        if (takeback != null
                && !takeback.isEmpty()
                && !takeback.equals(was.offers().takeback())) {
            boolean toAnswer = now.seat() != null && !takeback.contains(now.seat());
            news.add(TakebackText.asked(now, takeback) + (toAnswer ? " Type takeback or decline." : ""));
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

    /** Tells who else has come or gone, who is out, and for whom a bot plays. */
    public static List<String> presences(Room was, Room now) {
        if (TableText.isGathering(was)) {
            // Players change seats at a waiting table, so they are matched by name.
            return Stream.concat(
                            missingFrom(was, now).map(name -> name + " has joined."),
                            missingFrom(now, was).map(name -> name + " has left."))
                    .toList();
        }
        List<String> news = new ArrayList<>();
        seatsOfBoth(was, now).forEach(seat -> {
            Occupant before = was.players().get(seat);
            Occupant player = now.players().get(seat);
            boolean mine = Objects.equals(was.seat(), seat) || Objects.equals(now.seat(), seat);
            if (player == null) {
                return;
            }
            if (before != null
                    && !Objects.equals(before.forfeited(), player.forfeited())
                    && now.status() == RoomStatus.PLAYING) {
                news.add(mine ? ownForfeit(player) : forfeit(player));
            } else if (!mine && (before == null || before.connected() != player.connected())) {
                news.add(player.name() + presence(before, player, now));
            }
        });
        return news;
    }

    /** Names those at a table who have yet to agree to an offer, or nobody where there is just one opponent. */
    public static String undecided(Room room, List<Integer> agreed) {
        boolean over = room.status() == RoomStatus.OVER;
        List<String> names = new ArrayList<>();
        for (int seat = 0; seat < room.players().size(); seat++) {
            Occupant player = room.players().get(seat);
            if (player != null && !agreed.contains(seat) && (over ? player.connected() : player.forfeited() == null)) {
                names.add(Objects.equals(room.seat(), seat) ? "you" : player.name());
            }
        }
        return room.players().size() <= 2 || names.isEmpty() ? "" : " Waiting for " + PlayerLabels.few(names) + ".";
    }

    private static IntStream seatsOfBoth(Room was, Room now) {
        return IntStream.range(0, Math.min(was.players().size(), now.players().size()));
    }

    /** Names the people who are in {@code other} and not in {@code room}. */
    private static Stream<String> missingFrom(Room room, Room other) {
        List<String> names = new ArrayList<>(people(other));
        people(room).forEach(names::remove);
        return names.stream();
    }

    private static List<String> people(Room room) {
        return room.players().stream()
                .filter(Objects::nonNull)
                .filter(player -> player.level() == null)
                .map(Occupant::name)
                .toList();
    }

    private static List<String> seatChanges(Room was, Room now, int seat) {
        Occupant before = was.players().get(seat);
        Occupant player = now.players().get(seat);
        if (player == null) {
            return before == null || Objects.equals(was.seat(), seat)
                    ? List.of()
                    : List.of(before.name() + " has left.");
        }
        List<String> news = new ArrayList<>();
        if (before != null && !PlayerLabels.name(before).equals(PlayerLabels.name(player))) {
            news.add(PlayerLabels.name(before) + " is now " + PlayerLabels.name(player) + ".");
        }
        String rating = RoomText.newRating(player);
        if (Objects.equals(now.seat(), seat)
                && !rating.isEmpty()
                && (before == null || before.ratingChange() == null)) {
            news.add("Your rating is now " + rating + ".");
        }
        return news;
    }

    private static String forfeit(Occupant player) {
        String name = player.name();
        String reason = player.forfeited();
        if (reason == null) {
            return name + " has taken the seat back.";
        }
        String cause = switch (reason) {
            case Result.RESIGNED -> " has resigned";
            case Result.TIMEOUT -> " has run out of time";
            default -> " has been away too long";
        };
        return name
                + cause
                + (Boolean.TRUE.equals(player.standIn()) ? ". A bot plays for " + name + "." : ", and is out.");
    }

    private static String ownForfeit(Occupant player) {
        if (player.forfeited() == null) {
            return "You have your seat back.";
        }
        if (!Boolean.TRUE.equals(player.standIn())) {
            return "You are out, and the others play on.";
        }
        return Result.RESIGNED.equals(player.forfeited())
                ? "You have resigned. A bot plays your seat, and you are watching."
                : "A bot plays for you until you take your seat back.";
    }

    private static String presence(@Nullable Occupant before, Occupant player, Room room) {
        if (player.connected()) {
            return before == null ? " has joined." : " is back.";
        }
        return room.status() == RoomStatus.OVER ? " has left." : " has lost the connection.";
    }

    /** Tells of a new offer, and at a table of each person who agrees while others have yet to. */
    private static List<String> offers(Room room, List<Integer> before, List<Integer> now, String what) {
        String undecided = undecided(room, now);
        List<String> news = new ArrayList<>();
        for (int seat : now) {
            boolean mine = Objects.equals(room.seat(), seat);
            String name = RoomText.name(room, seat);
            if (before.isEmpty()) {
                String answer = room.seat() == null ? "" : " Type " + what + " or decline.";
                news.add(mine ? "You offer a " + what + "." + undecided : name + " offers a " + what + "." + answer);
            } else if (!before.contains(seat) && !undecided.isEmpty()) {
                news.add((mine ? "You agree" : name + " agrees") + " to the " + what + "." + undecided);
            }
        }
        return news;
    }
}
