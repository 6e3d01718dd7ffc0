package dev.parlour.games.life;

import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.Payload;
import java.util.List;

/** A test that plays moves in one world, which is 5x5 unless the test starts another. */
abstract class LifeWorldTestBase {

    static final Rules RULES = Rules.of(new Life());
    static final Seed SEED = new Seed("ab".repeat(32));

    Match match = start("{'width':5,'height':5}");

    /** The event of the latest move. */
    Life.Changed event;

    static Payload json(String text) {
        return Payload.parse(text.replace('\'', '"'));
    }

    static Match start(String options) {
        return RULES.start(RULES.options(json(options)), List.of(), SEED);
    }

    static List<Object> withoutUndo(LifeView view) {
        return List.of(view.generation(), view.perSecond(), view.options(), view.rle());
    }

    LifeView play(String... moves) {
        for (String move : moves) {
            play(0, json(move));
        }
        return match.view(new Viewer(0, false)).as(LifeView.class);
    }

    void play(int seat, Payload move) {
        var accepted = (Step.Accepted<Match>) match.play(seat, move);
        match = accepted.state();
        event = (Life.Changed) accepted.events().get(0);
    }
}
