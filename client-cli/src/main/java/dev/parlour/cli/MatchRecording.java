package dev.parlour.cli;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.words.Reel;
import dev.parlour.cli.words.Wording;
import dev.parlour.client.ParlourApi;
import dev.parlour.match.ReplayVerifier;
import dev.parlour.match.GameCatalog;
import dev.parlour.protocol.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A server's own record of a game, which is shown by playing it through the rules again, here or at its server. */
record MatchRecording(
        Replay replay, GameCatalog catalog, @Nullable ParlourApi server) implements Recording {

    @Override
    public String verify() {
        ReplayVerifier.verify(replay, catalog);
        if (Boolean.TRUE.equals(replay.truncated())) {
            return "Room " + replay.room() + " is verified in part: the seed matches the commitment, and its first "
                    + replay.moves().size()
                    + " moves are legal. The later ones were not kept, so the result is unchecked.";
        }
        return "Room " + replay.room() + " is verified: the seed matches the commitment, all "
                + replay.moves().size() + " moves are legal, and the result fits them.";
    }

    @Override
    public Pages pages() throws InterruptedException {
        Reel reel = server == null ? Reel.of(replay, catalog) : Reel.of(replay, catalog, server);
        Dialogue dialogue = Dialogue.of(replay.game());
        return new Pages(
                List.of(Wording.heading(reel.room()), Wording.lineUp(reel.room())),
                IntStream.rangeClosed(0, reel.last())
                        .mapToObj(at -> page(reel, reel.scene(at), dialogue))
                        .toList(),
                reel.opening());
    }

    private List<String> page(Reel reel, Scene scene, Dialogue dialogue) {
        List<String> lines = new ArrayList<>();
        reel.caption(scene).ifPresent(lines::add);
        scene.update().events().forEach(event -> lines.addAll(dialogue.narrate(event, scene)));
        lines.addAll(dialogue.draw(scene));
        if (scene.update().result() != null) {
            lines.add(Wording.result(replay.result(), scene));
        }
        return lines;
    }
}
