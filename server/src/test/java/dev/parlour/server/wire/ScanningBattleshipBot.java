package dev.parlour.server.wire;

import java.util.Collections;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Plays Battleship by placing at random and then firing at each cell in order. Its next move follows from the turn. */
public final class ScanningBattleshipBot {
    private ScanningBattleshipBot() {}

    /** Plays until the room reaches a {@code seq} or the game ends. Seats that are not given are the server's bots. */
    public static JsonNode playTo(int seq, String code, List<WireClient> seats) {
        JsonNode update = seats.get(0).settle().update(code, 0);
        while (!update.hasNonNull("result") && update.get("seq").intValue() < seq) {
            int now = update.get("seq").intValue();
            int seat = update.at("/toMove/0").intValue();
            if (seat < seats.size()) {
                JsonNode own = seats.get(seat).update(code, now);
                seats.get(seat).move(code, move(own.get("turn").intValue(), own));
            }
            update = seats.get(0).update(code, now + 1);
        }
        return update;
    }

    public static JsonNode finish(String code, List<WireClient> seats) {
        return playTo(Integer.MAX_VALUE, code, seats);
    }

    /** Has two players meet in the queue, and gives the room's code. They are put in the order of their seats. */
    public static String meet(List<WireClient> players, String terms) {
        List<JsonNode> old = players.get(0).settle().received("room").stream()
                .map(room -> room.get("room"))
                .toList();
        players.forEach(player -> player.expect("queued", "{'type':'queue','game':'battleship',%s}", terms));
        JsonNode room =
                players.get(0).await(WireClient.type("room").and(message -> !old.contains(message.get("room"))));
        Collections.rotate(players, room.get("seat").intValue());
        return room.get("room").stringValue();
    }

    /** Gives a seat's move on its nth turn. Any update of the game serves to tell the size of the board. */
    public static String move(int turn, JsonNode update) {
        int side = update.at("/view/boards/0").size();
        return turn == 0
                ? "{'kind':'autoPlace'}"
                : TwoPlayerRoom.fire(Character.toString('A' + (turn - 1) / side) + (1 + (turn - 1) % side));
    }
}
