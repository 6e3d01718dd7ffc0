package dev.parlour.cli.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.client.ServerAddress;
import dev.parlour.game.Viewer;
import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Offers;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The load tool must notice a server that answers wrongly. */
class LoadGameTest {
    private static final Seed SEED = new Seed("ab".repeat(32));
    private static final Rules RULES = Catalog.installed().find("battleship").orElseThrow();

    private final LoadGame game = new LoadGame(
            new LoadPlan(
                    ServerAddress.parse("localhost"),
                    RULES,
                    new ClientMessage.Create("battleship", null, null, null, null, null, null),
                    1,
                    null,
                    1),
            new ServerMessage.Room(
                    "K7QM2XPD",
                    "battleship",
                    RULES.options(null),
                    null,
                    false,
                    RoomStatus.PLAYING,
                    0,
                    List.of(),
                    0,
                    new Offers(List.of(), List.of()),
                    SEED.commitment(),
                    null),
            new SplittableRandom(1));

    private static ServerMessage.Update update(long seq, int turn, int toMove, Result result) {
        Payload view = RULES.start(RULES.options(null), List.of(), SEED).view(new Viewer(0, false));
        return new ServerMessage.Update("K7QM2XPD", seq, turn, List.of(toMove), null, view, List.of(), null, result);
    }

    @BeforeEach
    void start() {
        game.see(0, update(1, 0, 0, null));
        game.see(1, update(1, 0, 0, null));
    }

    @Test
    void aMoveIsSettledOnlyOnceBothPlayersHaveIt() {
        game.move(0);
        assertThat(game.isSettled()).isFalse();
        game.see(0, update(2, 1, 1, null));
        assertThat(game.isSettled()).isFalse();
        game.see(1, update(2, 0, 1, null));
        assertThat(game.isSettled()).isTrue();
    }

    @Test
    void eachKindOfWrongUpdateIsNamed() {
        assertThatThrownBy(() -> game.see(1, update(1, 0, 1, null))).hasMessageContaining("different things");
        assertThatThrownBy(() -> game.see(0, update(0, 0, 0, null))).hasMessageContaining("seq fell");
        assertThatThrownBy(() -> game.see(0, update(2, 1, 0, null))).hasMessageContaining("nobody sent");
        assertThatThrownBy(() -> game.see(0, update(3, 0, 0, null))).hasMessageContaining("was lost");
        assertThatThrownBy(() -> game.see(0, update(4, 0, 0, new Result(0, "resigned", "cd".repeat(32)))))
                .hasMessageContaining("commitment");
    }
}
