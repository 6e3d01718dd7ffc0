package dev.parlour.games.life;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.MatchSnapshot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UndoTest extends LifeWorldTestBase {

    private static final String UNDO = "{'kind':'undo'}";
    private static final String CLEAR = "{'kind':'clear'}";
    private static final String RESET = "{'kind':'reset'}";
    private static final String STEP = "{'kind':'step'}";
    private static final String RANDOM = "{'kind':'randomize'}";
    private static final String LARGEST = "{'width':1024,'height':1024}";

    private static String stroke(int x, int y, boolean alive) {
        return "{'kind':'set','cells':[[" + x + "," + y + "]],'alive':" + alive + "}";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAR,
                RESET,
                STEP,
                RANDOM,
                "{'kind':'set','cells':[[0,0]],'alive':false}",
                "{'kind':'load','pattern':'...'}",
                "{'kind':'load','pattern':'x = 1, y = 1, rule = B36/S23:T9,9\\no!'}",
                "{'kind':'configure','width':2,'rule':'B2','edge':'wrap'}"
            })
    void anyoneTakesBackAChangeAndGenerationZeroWithIt(String change) {
        LifeView origin = play("{'kind':'load','pattern':'OOO'}");
        LifeView before = play(STEP, stroke(0, 0, true));
        play(3, json(change));
        assertThat(play().undo()).isEqualTo(new LifeView.Undo(3, json(change).kind()));

        assertThat(play(UNDO)).isEqualTo(before);
        assertThat(play(RESET).rle()).isEqualTo(origin.rle());
    }

    @Test
    void whatChangesNoCellIsNotAStepToUndo() {
        LifeView drawn = play(stroke(1, 1, true));

        assertThat(play(CLEAR, CLEAR, RESET, "{'kind':'run'}", "{'kind':'pause'}", UNDO))
                .isEqualTo(drawn);
        assertThat(play(UNDO).undo()).isNull();
    }

    @Test
    void undoRetracesRandomChangesThroughTicksAndRestarts() {
        var random = new Random(17);
        for (int round = 0; round < 20; round++) {
            match = start("{'width':70,'height':9}");
            Deque<LifeView> earlier = new ArrayDeque<>();
            for (int i = 0; i < 15; i++) {
                play("{'kind':'run'}");
                match = match.tickTo(match.ticks() + random.nextInt(2));
                LifeView before = play("{'kind':'pause'}");
                String resize = "{'kind':'configure','width':" + (5 + random.nextInt(130)) + "}";
                String stroke = stroke(random.nextInt(5), random.nextInt(9), random.nextBoolean());
                List<String> changes = List.of(RANDOM, STEP, STEP, RESET, CLEAR, resize, stroke, stroke);
                int entries = entries();
                play(changes.get(random.nextInt(changes.size())));
                if (entries() > entries) {
                    earlier.push(before);
                }
                match = RULES.resume(match.snapshot(), RULES.options(null), RULES.seats(RULES.options(null)), SEED);
            }

            assertThat(earlier)
                    .isNotEmpty()
                    .allSatisfy(view -> assertThat(play(UNDO)).isEqualTo(view));
        }
    }

    @Test
    void theLargestWorldComesBackAfterBeingReplacedByASmallOneAndDrawnIn() {
        match = start(LARGEST);
        LifeView origin = play(RANDOM);
        LifeView before = play(STEP);
        long footprint = match.footprint().orElseThrow();
        play("{'kind':'load','pattern':'x = 1, y = 1, rule = B3/S23:T9,9\\no!'}", stroke(0, 0, true));
        assertThat(match.footprint().orElseThrow()).isBetween(2L * 1024 * 1024 / Byte.SIZE, footprint);

        assertThat(play(UNDO, UNDO).rle()).isEqualTo(before.rle());
        assertThat(play(RESET).rle()).isEqualTo(origin.rle());
    }

    @Test
    void aStrokeInTheLargestWorldAddsLittleToItsSnapshot() {
        match = start(LARGEST);
        play(RANDOM);
        int before = match.snapshot().state().length();

        for (int x = 0; x < 40; x++) {
            play(0, json(stroke(x, 5, true)));
        }

        assertThat(match.snapshot().state().length() - before).isBetween(1, 40 * 160);
    }

    @Test
    void theOldestChangesAreForgottenAndTheFootprintStaysTheSame() {
        match = start("{}");
        long footprint = match.footprint().orElseThrow();

        for (int i = 0; i < 300; i++) {
            play(0, json(stroke(i % 40, i / 40, true)));
        }

        assertThat(entries()).isBetween(80, 110);
        assertThat(match.footprint()).hasValue(footprint);
        assertThat((long) match.snapshot().state().length()).isLessThan(footprint);
    }

    @Test
    void aSnapshotWithNoHistoryOpens() {
        String rle = "'x = 3, y = 1, rule = B3/S23\\n3o!\\n'";
        String old = "{'origin':" + rle + ",'now':" + rle + ",'generation':0,'perSecond':0}";
        match = RULES.resume(
                new MatchSnapshot(1, 0, old.replace('\'', '"')),
                RULES.options(null),
                RULES.seats(RULES.options(null)),
                SEED);

        assertThat(play().undo()).isNull();
        assertThat(play(CLEAR, UNDO).population()).isEqualTo(3);
    }

    private int entries() {
        return new Life().restore(match.snapshot().state()).history().stored().size();
    }
}
