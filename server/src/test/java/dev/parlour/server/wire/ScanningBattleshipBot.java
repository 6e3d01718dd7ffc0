package dev.parlour.server.wire;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Plays Battleship from the view alone, by firing at the first untried cell, and so can take up any game. */
public final class ScanningBattleshipBot {
    private ScanningBattleshipBot() {}

    /** Plays until the room reaches a {@code seq} or the game ends. Seats that are not given are the server's bots. */
    public static JsonNode playTo(int seq, String code, List<WireClient> seats) {
        JsonNode update = updateSince(0, code, seats.get(0).settle());
        while (!update.hasNonNull("result") && update.get("seq").intValue() < seq) {
            int now = update.get("seq").intValue();
            int seat = update.at("/toMove/0").intValue();
            if (seat < seats.size()) {
                JsonNode move = move(updateSince(now, code, seats.get(seat)), seat);
                seats.get(seat).expect("update", "{'type':'move','room':'%s','move':%s}", code, move);
            }
            update = updateSince(now + 1, code, seats.get(0));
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

    private static JsonNode updateSince(int seq, String code, WireClient player) {
        return player.await(WireClient.type("update")
                .and(WireClient.where("/room", code))
                .and(update -> update.get("seq").intValue() >= seq));
    }

    private static JsonNode move(JsonNode update, int seat) {
        if (update.get("turn").intValue() == 0) {
            return WireClient.json("{'kind':'autoPlace'}");
        }
        JsonNode rows = update.at("/view/boards").get(1 - seat);
        int row = IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).stringValue().contains("."))
                .findFirst()
                .orElseThrow();
        return WireClient.json(
                "{'kind':'fire','at':'%c%d'}",
                'A' + row, rows.get(row).stringValue().indexOf('.') + 1);
    }
}
