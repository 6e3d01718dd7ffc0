package dev.parlour.browser;

import dev.parlour.game.About;
import dev.parlour.game.Dice;
import dev.parlour.game.DropIn;
import dev.parlour.game.Game;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.stream.Stream;

/**
 * A game that puts any JSON that a player sends into its view. Under the id "noticeboard" it has a board of its own.
 */
public record JsonEchoGame(String id)
        implements Game<JsonEchoGame.Options, JsonEchoGame.Notes, JsonEchoGame.Post, JsonEchoGame.Notes>, DropIn {

    public record Options() {}

    public record Notes(List<Payload> notes) {}

    public record Post(Payload note) {}

    @Override
    public About about() {
        return new About(id, "Noticeboard", "Post a note.");
    }

    @Override
    public Options defaults() {
        return new Options();
    }

    @Override
    public Notes start(Setup<Options> setup) {
        return new Notes(List.of());
    }

    @Override
    public Status status(Notes state) {
        return Status.toMove(0, 1);
    }

    @Override
    public Step<Notes> play(Notes state, int seat, Post post, Dice dice) {
        Stream<Payload> notes = Stream.concat(state.notes().stream(), Stream.of(post.note()));
        return Step.to(new Notes(notes.toList()));
    }

    @Override
    public Notes view(Notes state, Viewer viewer) {
        return state;
    }
}
