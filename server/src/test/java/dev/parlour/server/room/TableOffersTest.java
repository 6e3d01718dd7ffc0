package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static dev.parlour.server.room.TableFixture.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.testing.TableGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Draws and rematches among more than two. */
@ParameterizedClass(name = "reloads: {0}")
@ValueSource(booleans = {false, true})
class TableOffersTest {
    @Parameter
    private boolean reloads;

    private static final ClientMessage.Draw DRAW = new ClientMessage.Draw(CODE, null);
    private static final ClientMessage.Rematch REMATCH = new ClientMessage.Rematch(CODE, null);

    private TableFixture finished(int fewest, boolean teams) {
        TableFixture table =
                new TableFixture(new TableGame(), new TableGame.Options(4, fewest, teams, 0), reloads).underWay();
        table.say(table.anne, new ClientMessage.Resign(CODE));
        return table;
    }

    private static List<String> lineup(RoomEffects effects) {
        return effects.rematch().spec().places().stream()
                .map(place -> place.seat() + " " + place.player().player().name())
                .sorted()
                .toList();
    }

    @Test
    void aDrawNeedsEveryoneAndOneNoClearsAllOffers() {
        TableFixture table = new TableFixture(new TableGame(), null, reloads).underWay();
        List.of(table.anne, table.jack, table.mary).forEach(who -> table.say(who, DRAW));
        assertThat(table.watcher.room().offers().draw()).containsExactly(0, 1, 2);

        table.say(table.omar, new ClientMessage.Draw(CODE, false));
        assertThat(table.mary.last(ServerMessage.Notice.class).message()).isEqualTo("Omar declined the draw.");
        assertThat(table.watcher.room().offers().draw()).isEmpty();

        List.of(table.omar, table.anne, table.jack, table.mary).forEach(who -> table.say(who, DRAW));
        assertThat(table.result())
                .extracting(Result::reason, Result::places)
                .containsExactly("agreed", List.of(1, 1, 1, 1));
    }

    @Test
    void aSeatThatIsOutHasNoSayAndNoShareInADraw() {
        TableFixture table = new TableFixture(new TableGame.Knockout(), null, reloads).underWay();
        table.say(table.jack, new ClientMessage.Resign(CODE));

        assertThat(refusal(table.say(table.jack, DRAW)).message()).contains("still in the game");
        List.of(table.anne, table.mary, table.omar).forEach(who -> table.say(who, DRAW));

        assertThat(table.result().places()).containsExactly(1, 2, 1, 1);
    }

    @Test
    void aDrawIsAgreedWhenTheLastWhoHadNotOfferedGoesOut() {
        TableFixture table = new TableFixture(new TableGame.Knockout(), null, reloads).underWay();
        List.of(table.anne, table.jack, table.mary).forEach(who -> table.say(who, DRAW));

        table.move(table.anne, new TableGame.Strike(3));

        assertThat(table.result())
                .extracting(Result::reason, Result::places)
                .containsExactly("agreed", List.of(1, 1, 1, 2));
    }

    @Test
    void aTeamSharesADrawWhileOneOfItIsInTheGame() {
        TableFixture table =
                new TableFixture(new TableGame.Knockout(), new TableGame.Options(4, 4, true, 0), reloads).underWay();
        table.move(table.anne, new TableGame.Strike(3));

        List.of(table.anne, table.jack, table.mary).forEach(who -> table.say(who, DRAW));

        assertThat(table.result().places()).containsOnly(1);
    }

    @Test
    void aRematchNeedsEveryoneWhoIsThereAndKeepsThePartners() {
        TableFixture table = finished(4, true);
        List.of(table.anne, table.jack, table.mary)
                .forEach(who -> assertThat(table.say(who, REMATCH).rematch()).isNull());

        assertThat(lineup(table.say(table.omar, REMATCH))).containsExactly("0 Omar", "1 Anne", "2 Jack", "3 Mary");
    }

    @Test
    void aRematchShrinksWhenTheLastWhoHadNotAgreedGoes() {
        TableFixture table = finished(2, false);
        List.of(table.anne, table.mary, table.omar).forEach(who -> table.say(who, REMATCH));

        RoomEffects effects = table.disconnect(table.jack);

        assertThat(lineup(effects)).containsExactly("0 Omar", "1 Anne", "2 Mary");
        assertThat(effects.rematch().spec().seats()).isEqualTo(3);
    }

    @Test
    void botsTakeTheSeatsOfThoseWhoHaveGoneFromATableThatCannotShrink() {
        TableFixture table = finished(4, true);
        table.disconnect(table.jack);
        table.disconnect(table.omar);
        table.say(table.anne, REMATCH);

        RoomEffects effects = table.say(table.mary, REMATCH);

        assertThat(lineup(effects)).containsExactly("0 Bot (easy)", "1 Anne", "2 Bot (easy)", "3 Mary");
        assertThat(effects.rematch().spec().places())
                .extracting(place -> place.player().id())
                .doesNotHaveDuplicates();
    }

    @Test
    void aRematchThatIsAskedForAgainHasTheSameKeyWhoeverHasGone() {
        TableFixture table = finished(2, false);
        List.of(table.anne, table.jack, table.mary).forEach(who -> table.say(who, REMATCH));
        RoomSpec first = table.say(table.omar, REMATCH).rematch().spec();
        table.fixture.handle(new RoomCommand.RematchDecided(false));
        List.of(table.anne, table.jack, table.mary).forEach(who -> table.say(who, REMATCH));

        assertThat(table.disconnect(table.omar).rematch().spec().key()).isEqualTo(first.key());
    }
}
