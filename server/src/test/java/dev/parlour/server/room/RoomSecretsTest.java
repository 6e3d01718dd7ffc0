package dev.parlour.server.room;

import static dev.parlour.server.room.RoomFixture.CODE;
import static dev.parlour.server.room.TableFixture.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.About;
import dev.parlour.game.Addressed;
import dev.parlour.game.Dice;
import dev.parlour.game.DropIn;
import dev.parlour.game.Game;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.TracksPlayers;
import dev.parlour.game.Viewer;
import dev.parlour.game.WantsStandIns;
import dev.parlour.match.Match;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.testing.RecordingPeer;
import dev.parlour.server.testing.TableGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Addressed events, hidden turns, and the secrets of a seat that changes hands. */
@ParameterizedClass(name = "reloads: {0}")
@ValueSource(booleans = {false, true})
class RoomSecretsTest {
    @Parameter
    private boolean reloads;

    private static List<String> told(RecordingPeer who) {
        return who.all(ServerMessage.Update.class).stream()
                .flatMap(update -> update.events().stream())
                .filter(event -> event.kind().equals("told"))
                .map(event -> event.as(TableGame.Told.class).text())
                .toList();
    }

    @Test
    void eachSeatGetsItsOwnStartEventOnce() {
        TableFixture table = new TableFixture(new TableGame(), null, reloads).filled();
        table.join(table.omar);

        assertThat(told(table.anne)).singleElement().asString().startsWith("secret of 0");
        assertThat(told(table.omar)).singleElement().asString().startsWith("secret of 3");
        assertThat(told(table.watcher)).isEmpty();
    }

    @Test
    void anAddressedEventReachesItsSeatAlone() {
        TableFixture table = new TableFixture(new TableGame(), null, reloads).filled();

        table.move(table.anne, new TableGame.Whisper(2));

        assertThat(List.of(table.anne, table.jack, table.mary, table.omar, table.watcher))
                .filteredOn(who -> told(who).contains("I have 0"))
                .containsExactly(table.mary);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 4})
    void anEventAddressedToNoSuchSeatRefusesItsMove(int seat) {
        TableFixture table = new TableFixture(new TableGame(), null, reloads).filled();

        ServerMessage.Failure failure = refusal(table.move(table.anne, new TableGame.Whisper(seat)));

        assertThat(failure.reason()).isEqualTo(Match.NO_SUCH_SEAT);
        assertThat(failure.message()).contains("seat " + seat, "0 to 3");
        table.take(table.anne, 1);
        assertThat(table.points()).containsExactly(1, 0, 0, 0);
    }

    @Test
    void aHiddenTurnIsShownOnlyToItsSeat() {
        TableFixture table = new TableFixture(new TableGame.Night(), null, reloads).filled();
        table.take(table.anne, 1);

        assertThat(table.jack.update().toMove()).containsExactly(1);
        assertThat(table.jack.update().forfeitIn().get(1)).isPositive();
        for (RecordingPeer other : List.of(table.anne, table.mary, table.watcher)) {
            table.say(other, new ClientMessage.Watch(CODE));
            assertThat(other.update().toMove()).isEmpty();
            assertThat(other.update())
                    .extracting("legal", "forfeitIn", "abortable")
                    .containsOnlyNulls();
            assertThat(other.room().forfeitIn()).isNull();
        }
    }

    @Test
    void aSecretMoveNeitherDeclinesADrawNorSendsAStandInAway() {
        TableFixture table = new TableFixture(new NightWithStandIns(), null, reloads).underWay();
        table.pass(RoomFixture.PATIENCE.idle());
        table.say(table.omar, new ClientMessage.Draw(CODE, null));

        table.take(table.anne, 1);
        table.take(table.jack, 1);

        assertThat(table.points()).containsExactly(2, 2, 1, 1);
        assertThat(table.omar.all(ServerMessage.Notice.class)).isEmpty();
        assertThat(table.omar.room().offers().draw()).containsExactly(3);
        assertThat(table.occupant(0).standIn()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSeatOfAWorldPassesToANewcomerWithoutItsSecret(boolean leaves) {
        TableFixture world = new TableFixture(new Lockers(), null, reloads);
        world.move(world.anne, new Lockers.Hide("diary"));
        assertThat(world.anne.update().view().toString()).contains("diary");

        if (leaves) {
            world.say(world.anne, new ClientMessage.Leave(CODE));
        } else {
            world.disconnect(world.anne);
        }
        world.join(world.jack);

        assertThat(world.jack.room().seat()).isZero();
        assertThat(told(world.jack)).containsExactly("Welcome");
        assertThat(world.jack.messages.toString()).doesNotContain("diary");
        ClientMessage.Move guess = new ClientMessage.Move(CODE, Payload.ofKind(new Lockers.Hide("diary")), 0);
        assertThat(refusal(world.say(world.jack, guess)).code()).isEqualTo(ErrorCode.STALE_MOVE);
    }

    private static final class NightWithStandIns extends TableGame.Night implements WantsStandIns {}

    /** A world of one seat, whose player can hide a thing. */
    static final class Lockers
            implements Game<Lockers.Options, String, Lockers.Hide, Lockers.Hide>, DropIn, TracksPlayers<String> {
        public record Options() {}

        public record Hide(String thing) {}

        @Override
        public About about() {
            return new About("lockers", "Lockers", "Hide a thing.");
        }

        @Override
        public Options defaults() {
            return new Options();
        }

        @Override
        public int seats(Options options) {
            return 1;
        }

        @Override
        public String start(Setup<Options> setup) {
            return "";
        }

        @Override
        public Status status(String hidden) {
            return Status.toMove(0);
        }

        @Override
        public Step<String> play(String hidden, int seat, Hide move, Dice dice) {
            return Step.to(move.thing());
        }

        @Override
        public Hide view(String hidden, Viewer viewer) {
            return new Hide(viewer.maySee(0) ? hidden : "");
        }

        @Override
        public Step<String> onJoined(String hidden, int seat, Dice dice) {
            return Step.to(hidden, Addressed.to(seat, new TableGame.Told("Welcome")));
        }

        @Override
        public Step<String> onLeft(String hidden, int seat, Dice dice) {
            return Step.to("", Addressed.to(seat, new TableGame.Told("You take your " + hidden)));
        }
    }
}
