package dev.parlour.server.host;

import static dev.parlour.server.testing.RaceGame.push;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.testing.RaceGame;
import org.junit.jupiter.api.Test;

/** A plugin on {@link dev.parlour.game.Ticks} runs as a real-time game does, and also takes moves. */
class TicksMatchTest extends RealTimeMatchTest {
    @Override
    RaceGame game() {
        return new RaceGame.OnTicks();
    }

    /** Each input is stored as a move, so that the first release can verify the replay. A count lies between ticks. */
    @Override
    int entriesFor(int ticks, int inputs) {
        return ticks * inputs + ticks - 1;
    }

    @Test
    void movesAtEveryTickCostNoTickAndNoUpdateForTheOthers() {
        start(8, 0, 25, 0);

        for (int n = 0; n < 50; n++) {
            players.subList(1, 8).forEach(who -> host.say(who, new ClientMessage.Move(code, push(1), null)));
            host.pass(40);
        }

        assertThat(tick()).isEqualTo(50);
        assertThat(distances().subList(1, 8)).containsOnly(50);
        assertThat(anne.all(ServerMessage.Update.class)).hasSize(51);
    }

    @Test
    void whileTheGameIsAtRestABotMakesMovesAfterItsDelay() {
        start(1, 1, 0, 0);
        host.moveSearches.remove().run();

        host.pass(HostFixture.BOT_DELAY - 1);
        assertThat(distances()).containsExactly(0, 0);
        host.pass(1);
        assertThat(distances()).containsExactly(0, 1);
    }
}
