package dev.parlour.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Level;
import dev.parlour.protocol.Player;
import dev.parlour.server.room.SeatedPlayer;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TicketPoolTest {
    private static final TableLayout TWO_TO_FOUR = new TableLayout(List.of(0, 1, 2, 3), 2, true);
    private static final TableLayout PARTNERS = new TableLayout(List.of(0, 1, 0, 1), 4, true);

    private TableLayout layout = TableLayout.fixed(2);
    private TicketPool pool = new TicketPool(layout);

    private void use(TableLayout other) {
        layout = other;
        pool = new TicketPool(other);
    }

    private Ticket add(int rating, boolean isBot, Level accepted, long since) {
        SeatedPlayer player = new SeatedPlayer(new Player("id" + rating, "P", true, isBot), null, rating);
        Ticket ticket = new Ticket(player, null, new GameRequest(null, layout, accepted), since);
        pool.add(ticket);
        return ticket;
    }

    private void acceptBots(Ticket ticket, long millis) {
        pool.remove(ticket);
        add(ticket.rating(), false, Level.EASY, millis);
    }

    private void add(boolean bots, int... ratings) {
        for (int rating : ratings) {
            add(rating, bots, null, 0);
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

    @Test
    void aFullTableStartsAtOnceAndASmallerOneFiveSecondsAfterThereWereEnough() {
        use(TWO_TO_FOUR);
        add(false, 1500, 1501, 1502, 1503, 1600);
        assertThat(seatedAt(0)).containsExactly(List.of(1500, 1501, 1502, 1503));

        add(1601, false, null, 60_000);
        add(1602, false, null, 64_000);
        assertThat(seatedAt(64_999)).isEmpty();
        assertThat(seatedAt(65_000)).containsExactly(List.of(1600, 1601, 1602));
    }

    @Test
    void aSmallerTableHasEqualTeams() {
        use(new TableLayout(List.of(0, 1, 0, 1, 0, 1), 2, false));
        add(false, 1500, 1501, 1502, 1503, 1600);

        assertThat(seatedAt(5_000)).containsExactly(List.of(1500, 1501, 1502, 1503));
    }

    @Test
    void theStrongestPartnersTheWeakestInAnySeat() {
        use(PARTNERS);
        add(false, 1500, 1510, 1560, 1600);
        List<Ticket> group = pool.takeGroups(0).get(0);
        Random random = new Random(1);

        List<List<Integer>> tables = Stream.generate(() -> SeatingPlan.places(group, random).stream()
                        .map(place -> place.player().rating())
                        .toList())
                .limit(100)
                .distinct()
                .toList();

        assertThat(tables).hasSize(8).allMatch(table -> table.indexOf(1600) % 2 == table.indexOf(1500) % 2);
    }

    @Test
    void botsAreOfferedOnceAfterTenSecondsAndOnlyToPeople() {
        use(PARTNERS);
        Ticket person = add(1500, false, null, 0);
        add(true, 1501);

        assertThat(pool.takeOffers(9_999)).isEmpty();
        assertThat(pool.takeOffers(10_000)).containsExactly(person);
        assertThat(pool.takeOffers(20_000)).isEmpty();
        assertThat(pool.awaitsTime()).isFalse();
    }

    @Test
    void aGameWithoutBotsOffersNone() {
        add(false, 1500);

        assertThat(pool.takeOffers(10_000)).isEmpty();
    }

    @Test
    void whoAcceptsBotsWaitsOnlyBrieflyForAnotherWhoHoldsTheOffer() {
        use(PARTNERS);
        Ticket first = add(1500, false, null, 0);
        add(false, 1501);
        pool.takeOffers(10_000);

        acceptBots(first, 11_000);

        assertThat(seatedAt(13_999)).isEmpty();
        assertThat(seatedAt(14_000)).containsExactly(List.of(1500));
        assertThat(pool.size()).isOne();
    }
}
