package dev.parlour.server.wire;

import static dev.parlour.server.wire.WireClient.json;
import static dev.parlour.server.wire.WireClient.type;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SnakesOverTheWireTest extends WireTestBase {
    @Test
    void eachPlayersInputsReachTheRoomAndABadOneIsRefused() {
        List<WireClient> players = List.of(server.connect(), server.connect());
        players.forEach(player -> player.expect("welcome", "{'type':'hello','protocol':1}"));
        String room = players.get(0)
                .create("'game':'snakes','options':{'players':3,'mode':'timed'},'bots':[null,null,'easy']");
        players.get(1).join(room);

        for (WireClient player : players) {
            player.await(type("update"));
            steer(player, room, "up", 1);
            steer(player, room, "sideways", 2);
            steer(player, room, "down", 3);
        }

        for (WireClient player : players) {
            player.await(where("/ack", 3));
            player.await(type("error"));
            assertThat(player.received("error")).hasSize(1).allMatch(where("/code", "bad_message"));
        }
    }

    private static void steer(WireClient player, String room, String to, int n) {
        player.sendText(json("{'type':'input','room':'%s','input':{'kind':'steer','to':'%s'},'n':%d}", room, to, n)
                .toString());
    }
}
