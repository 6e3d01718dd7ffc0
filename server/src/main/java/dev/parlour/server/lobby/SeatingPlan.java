package dev.parlour.server.lobby;

import dev.parlour.protocol.Level;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;

/** Seats a group from the queue so that its teams are close in strength, and otherwise at random. */
final class SeatingPlan {
    private SeatingPlan() {}

    /** Each player, the strongest first, joins the weakest team that has room. Bots take the seats that are left. */
    static List<RoomSpec.Place> places(List<Ticket> group, Random random) {
        GameRequest request = group.get(0).request();
        List<Integer> teams = request.layout().teams();
        int size = request.bot() == null ? group.size() : teams.size();
        List<Integer> free = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(free, random);
        List<Ticket> strongestFirst = new ArrayList<>(group);
        strongestFirst.sort(Comparator.comparingInt(Ticket::rating).reversed());

        Map<Integer, Integer> strength = new HashMap<>();
        List<RoomSpec.Place> places = new ArrayList<>();
        for (Ticket ticket : strongestFirst) {
            Integer seat =
                    Collections.min(free, Comparator.comparing(each -> strength.getOrDefault(teams.get(each), 0)));
            free.remove(seat);
            strength.merge(teams.get(seat), ticket.rating(), Integer::sum);
            places.add(new RoomSpec.Place(seat, ticket.player(), ticket.peer(), null));
        }
        for (int seat : free) {
            Level level = Objects.requireNonNull(request.bot());
            places.add(new RoomSpec.Place(seat, SeatedPlayer.serverBot(level, seat), null, null));
        }
        places.sort(Comparator.comparingInt(RoomSpec.Place::seat));
        return places;
    }
}
