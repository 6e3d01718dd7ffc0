package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.type;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A started game and its two players by seat. Each move returns once both have received it. The constants and the
 * methods about ships are for mini Battleship.
 */
public record TwoPlayerRoom(String code, List<WireClient> seats) {
    /** By seat, the cruiser's three cells and then the submarine's two. The fleets share no cell name. */
    public static final List<List<String>> FLEETS =
            List.of(List.of("A1", "A2", "A3", "C1", "D1"), List.of("B4", "C4", "D4", "D2", "D3"));

    /** Cells that are water on both boards. */
    public static final List<String> WATER = List.of("A4", "B1", "B2", "B3", "C2", "C3");

    /** Waits for a room's game to start, and finds out who sits where. */
    public static TwoPlayerRoom of(String room, WireClient one, WireClient other) {
        Stream.of(one, other).forEach(client -> client.await(type("update").and(where("/room", room))));
        int seat =
                one.await(type("room").and(where("/room", room))).path("seat").intValue();
        return new TwoPlayerRoom(room, seat == 0 ? List.of(one, other) : List.of(other, one));
    }

    /** Has one player create a room with these fields, and the other join it. */
    public static TwoPlayerRoom create(WireClient host, WireClient other, String fields) {
        String code = host.create(fields);
        other.join(code);
        return of(code, host, other);
    }

    /** Builds the move that places a ship on cells. */
    public static String place(String ship, List<String> cells) {
        return "{'kind':'place','ship':'%s','cells':%s}"
                .formatted(ship, cells.stream().collect(Collectors.joining("','", "['", "']")));
    }

    /** Builds the move that fires at a cell. */
    public static String fire(String cell) {
        return "{'kind':'fire','at':'%s'}".formatted(cell);
    }

    /** Gives a seat's connection. */
    public WireClient seat(int seat) {
        return seats.get(seat);
    }

    /** Gives the same game with a seat played from another connection, which joins the room. */
    public TwoPlayerRoom rejoin(int seat, WireClient client) {
        client.join(code);
        return of(code, client, seat(1 - seat));
    }

    /** Gives the newest update that a seat has had. */
    public JsonNode update(int seat) {
        return seat(seat).update(code, 0);
    }

    /** Gives the seat that is to move. */
    public int toMove() {
        return update(0).at("/toMove/0").intValue();
    }

    /** Sends a request with only a type and this room's code, and gives the answer. */
    public JsonNode request(int seat, String type) {
        return seat(seat).request(type, code);
    }

    /** Sends a move and gives the answer, which may be an error. */
    public JsonNode attempt(int seat, String move) {
        return seat(seat).ask("{'type':'move','room':'%s','move':%s}", code, move);
    }

    /** Makes a move that must be accepted, and gives the mover's update. */
    public JsonNode move(int seat, String move) {
        JsonNode update = attempt(seat, move);
        assertHas(update, "{'type':'update'}");
        seat(1 - seat).await(type("update").and(where("/room", code)).and(where("/seq", update.path("seq"))));
        return update;
    }

    /** Places both {@link #FLEETS}. */
    public TwoPlayerRoom placeFleets() {
        for (int seat = 0; seat < 2; seat++) {
            move(seat, place("cruiser", FLEETS.get(seat).subList(0, 3)));
            move(seat, place("submarine", FLEETS.get(seat).subList(3, 5)));
        }
        return this;
    }

    /** From the first shot, has one seat sink the other's fleet, and gives the result. */
    public JsonNode playOut(int winner) {
        for (int shot = 0; shot < 5; shot++) {
            if (toMove() != winner) {
                move(1 - winner, fire(WATER.get(shot)));
            }
            move(winner, fire(FLEETS.get(1 - winner).get(shot)));
        }
        return update(winner).path("result");
    }

    /** Asserts that an action leaves the game as it was for both seats. */
    public void assertUnchangedBy(Runnable action) {
        var before = snapshot();
        action.run();
        assertThat(snapshot()).isEqualTo(before);
    }

    /** Asks the server afresh for the game as each seat sees it, without the events. Equal answers mean no change. */
    public List<List<JsonNode>> snapshot() {
        return Stream.of(0, 1)
                .map(seat -> {
                    assertHas(request(seat, "join"), "{'type':'room'}");
                    seat(seat).settle();
                    return Stream.of("seq", "turn", "toMove", "view", "result")
                            .map(update(seat)::path)
                            .toList();
                })
                .toList();
    }
}
