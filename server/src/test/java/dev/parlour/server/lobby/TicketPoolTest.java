package dev.parlour.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Player;
import dev.parlour.server.room.SeatedPlayer;
import java.util.List;
import org.junit.jupiter.api.Test;

class TicketPoolTest {
    private final TicketPool pool = new TicketPool(2);

    private void add(boolean bots, int... ratings) {
        for (int rating : ratings) {
            pool.add(new Ticket(
                    new SeatedPlayer(new Player("id" + rating, "P", true, bots), null, rating), null, null, 0));
        }
    }

    private List<List<Integer>> seatedAt(long millis) {
        return pool.takeGroups(millis).stream()
                .map(group -> group.stream().map(Ticket::rating).toList())
                .toList();
    }

    @Test
    void theClosestArePairedFirst() {
        add(false, 1500, 1700, 1640, 1000);

        assertThat(seatedAt(0)).containsExactly(List.of(1640, 1700));
    }

    @Test
    void theWindowWidensWithWaiting() {
        add(false, 1500, 1850);

        assertThat(seatedAt(1_999)).isEmpty();
        assertThat(seatedAt(2_000)).containsExactly(List.of(1500, 1850));
    }

    @Test
    void nobodyWaitsLongWhileThereIsAnyoneToPlay() {
        add(false, 400, 2900);

        assertThat(seatedAt(7_999)).isEmpty();
        assertThat(seatedAt(8_000)).hasSize(1);
    }

    @Test
    void botsDoNotKeepEachOtherWaiting() {
        add(true, 400, 2900);

        assertThat(seatedAt(0)).hasSize(1);
    }
}
