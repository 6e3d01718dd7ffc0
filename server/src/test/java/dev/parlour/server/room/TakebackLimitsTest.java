package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static dev.parlour.server.room.TableFixture.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Game;
import dev.parlour.games.battleship.Battleship;
import dev.parlour.games.lifeduel.LifeDuel;
import dev.parlour.games.lifeduel.LifeDuelMove;
import dev.parlour.games.shootout.Shootout;
import dev.parlour.games.spades.Spades;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.testing.DiceGame;
import dev.parlour.server.testing.RecordingPeer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Which moves can be taken back, and who must agree. */
@ParameterizedClass(name = "reloads: {0}")
@ValueSource(booleans = {false, true})
class TakebackLimitsTest {
    private static final ClientMessage.Takeback TAKEBACK = new ClientMessage.Takeback(CODE, null, null);
    private static final DiceGame.One ONE = new DiceGame.One();

    @Parameter
    private boolean reloads;

    private TableFixture started(Game<?, ?, ?, ?> game, Record options) {
        TableFixture table = new TableFixture(game, options, reloads);
        List.of(table.jack, table.mary, table.omar)
                .subList(0, table.names().size() - 1)
                .forEach(table::join);
        return table;
    }

    private TableFixture dice(int seats) {
        return started(new DiceGame(), new DiceGame.Options(seats, false));
    }

    private static int total(TableFixture table) {
        return table.watcher.update().view().as(DiceGame.View.class).total();
    }

    private static void assertHasSecrets(TableFixture table) {
        assertThat(table.anne.update().undoable()).isNull();
        assertThat(refusal(table.say(table.anne, TAKEBACK)).message()).contains("secrets");
    }

    @Test
    void theBuiltInGamesWithSecretsNeverAllowOne() {
        List.of(new Battleship(), new Shootout(), new Spades()).forEach(game -> assertHasSecrets(started(game, null)));
    }

    @Test
    void aBoardThatWasDrawnByChanceButIsOpenToAllIsNoSecret() {
        TableFixture table = started(new LifeDuel(), null);
        ServerMessage.Update first = table.watcher.update();
        boolean anneBegins = first.toMove().contains(0);
        table.move(anneBegins ? table.anne : table.jack, new LifeDuelMove.Pass());
        table.say(anneBegins ? table.anne : table.jack, TAKEBACK);
        table.say(anneBegins ? table.jack : table.anne, TAKEBACK);
        assertThat(table.watcher.update().view()).isEqualTo(first.view());
    }

    @Test
    void anyKindOfSecretEndsTakebacks() {
        for (Record secret : List.<Record>of(new DiceGame.Whisper(), new DiceGame.Note(), new DiceGame.Seal())) {
            TableFixture table = dice(2);
            table.move(table.anne, ONE);
            assertThat(table.anne.update().undoable()).isTrue();
            table.move(table.jack, secret);
            table.move(table.anne, ONE);
            assertHasSecrets(table);
        }
        TableFixture buried = started(new DiceGame(), new DiceGame.Options(2, true));
        buried.move(buried.anne, ONE);
        assertHasSecrets(buried);
    }

    @Test
    void aRollIsFinalAndLaterMovesAreNot() {
        TableFixture table = dice(2);
        table.move(table.anne, ONE);
        table.move(table.jack, new DiceGame.Roll());
        int rolled = total(table);
        for (RecordingPeer who : List.of(table.anne, table.jack)) {
            assertThat(who.update().undoable()).isNull();
            assertThat(refusal(table.say(who, TAKEBACK)).reason()).isEqualTo(Takebacks.CANNOT_TAKE_BACK);
        }
        table.move(table.anne, ONE);
        table.say(table.anne, TAKEBACK);
        table.say(table.jack, TAKEBACK);
        assertThat(total(table)).isEqualTo(rolled);
    }

    @Test
    void aTimerEndsAnOfferAndIsUndoneWithTheMoveBeforeIt() {
        TableFixture table = dice(2);
        table.move(table.anne, ONE);
        table.say(table.anne, TAKEBACK);
        table.pass(DiceGame.TURN);
        assertThat(table.jack.room().offers().takeback()).isNull();

        table.move(table.anne, ONE);
        table.pass(DiceGame.TURN);
        table.pass(Duration.ofSeconds(5));
        table.say(table.anne, TAKEBACK);
        table.say(table.jack, TAKEBACK);
        assertThat(total(table)).isEqualTo(2);
        assertThat(table.anne.update().timerIn()).isEqualTo(DiceGame.TURN.toMillis());
        assertThat(table.anne.all(ServerMessage.Update.class))
                .anyMatch(update -> Integer.valueOf(1).equals(update.undone()));
    }

    @Test
    void atATableAllInPlayMustAgreeAndAForfeitIsFinal() {
        TableFixture table = dice(4);
        List.of(table.anne, table.jack, table.mary, table.omar).forEach(who -> table.move(who, ONE));
        table.say(table.jack, TAKEBACK);
        table.say(table.omar, new ClientMessage.Resign(CODE));
        assertThat(table.watcher.room().offers().takeback()).isNull();
        assertThat(refusal(table.say(table.mary, TAKEBACK)).reason()).isEqualTo(Takebacks.CANNOT_TAKE_BACK);

        List.of(table.anne, table.jack, table.mary).forEach(who -> table.move(who, ONE));
        List.of(table.jack, table.anne).forEach(who -> table.say(who, TAKEBACK));
        assertThat(table.watcher.room().offers().takeback()).containsExactly(1, 0);
        assertThat(total(table)).isEqualTo(7);
        table.say(table.mary, TAKEBACK);
        assertThat(total(table)).isEqualTo(5);
    }
}
