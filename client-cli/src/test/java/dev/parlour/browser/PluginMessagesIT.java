package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.match.GameCatalog;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The page has no words of its own for a plugin's refusals and endings, and still shows none of the protocol's. */
class PluginMessagesIT extends RoomTestBase {

    /** The first player wins by calling the right door. */
    public static final class Doors implements Game<Doors.Options, Doors.Hall, Doors.Open, Doors.Hall> {

        public record Options() {}

        public record Hall(boolean opened) {}

        public record Open(String door) {}

        @Override
        public About about() {
            return new About("doors", "Doors", "Open the front door.");
        }

        @Override
        public Options defaults() {
            return new Options();
        }

        @Override
        public int seats(Options options) {
            return 2;
        }

        @Override
        public Hall start(Setup<Options> setup) {
            return new Hall(false);
        }

        @Override
        public Status status(Hall hall) {
            return hall.opened() ? Status.won(0, "door_opened") : Status.toMove(0);
        }

        @Override
        public Step<Hall> play(Hall hall, int seat, Open open, Dice dice) {
            return open.door().equals("front_door")
                    ? Step.to(new Hall(true))
                    : Step.refuse("wrong_door", "Choose the front_door.");
        }

        @Override
        public Hall view(Hall hall, Viewer viewer) {
            return hall;
        }
    }

    @Override
    RestartableServer startServer(Path data) {
        return new RestartableServer(data, new GameCatalog(List.of(new Doors())));
    }

    @Test
    void aPluginsRefusalAndEndingAreInPlainWords() {
        start("'game':'doors'");
        open("cellar").see("Choose the front door.");
        open("front_door").see("You win!\nDoor opened.");
        assertThat(anne.text()).doesNotContain("Choose the").doesNotContain("_");
    }

    private Browser open(String door) {
        anne.find(".table input").clear();
        anne.find(".table input").sendKeys("{\"kind\":\"open\",\"door\":\"" + door + "\"}\n");
        return anne;
    }
}
