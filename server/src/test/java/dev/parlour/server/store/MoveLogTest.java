package dev.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a power cut can do to the last append, which was not yet synced, never touches an earlier one. */
class MoveLogTest {
    private static final int BLOCK_BYTES = 512;

    private final List<LoggedCommit> synced = commits(0, 3, 40);

    @TempDir
    private Path folder;

    /** Makes a commit of two entries for each room. */
    private static List<LoggedCommit> commits(int from, int rooms, int length) {
        return IntStream.range(0, rooms)
                .mapToObj(room -> new LoggedCommit(
                        "R" + room, from, List.of("{}", "\"" + "é".repeat(length) + "\""), room == 1 ? 5L : null))
                .toList();
    }

    private static int length(List<LoggedCommit> commits) {
        return commits.stream().mapToInt(commit -> commit.toLine().length).sum();
    }

    /** Gives the file's bytes after the two appends, without most of the zeros that follow. */
    private byte[] written(List<LoggedCommit> last) throws IOException {
        try (MoveLog log = new MoveLog(folder)) {
            log.append(synced.stream().map(LoggedCommit::toLine).toList());
            log.append(last.stream().map(LoggedCommit::toLine).toList());
        }
        byte[] bytes = Files.readAllBytes(folder.resolve("moves-1.log"));
        return Arrays.copyOf(bytes, length(synced) + length(last) + BLOCK_BYTES);
    }

    private List<LoggedCommit> recovered(byte[] bytes) throws IOException {
        Files.write(folder.resolve("moves-1.log"), bytes);
        List<LoggedCommit> read = new ArrayList<>();
        try (MoveLog log = new MoveLog(folder)) {
            log.forEach(read::add);
        }
        return read;
    }

    @Test
    void aTailThatIsTornAtAnyByteKeepsExactlyItsWholeLines() throws IOException {
        List<LoggedCommit> last = commits(2, 2, 5);
        byte[] whole = written(last);

        for (int kept = 0; kept <= length(last); kept++) {
            List<LoggedCommit> expected = new ArrayList<>(synced);
            for (int count = 1; count <= last.size() && length(last.subList(0, count)) - 1 <= kept; count++) {
                expected.add(last.get(count - 1));
            }
            byte[] cut = Arrays.copyOf(whole, length(synced) + kept);

            assertThat(recovered(cut)).isEqualTo(expected);
            assertThat(recovered(Arrays.copyOf(cut, whole.length))).isEqualTo(expected);
        }
    }

    @Test
    void aTailOfWhichAnyBlocksArrivedKeepsEachCommitWholeOrNotAtAll() throws IOException {
        List<LoggedCommit> last = commits(2, 12, 70);
        byte[] whole = written(last);
        int blocks = (length(synced) + length(last)) / BLOCK_BYTES + 1;
        Set<Integer> counts = new HashSet<>();

        for (int lost = 0; lost < 1 << blocks; lost++) {
            byte[] bytes = whole.clone();
            for (int at = length(synced); at < blocks * BLOCK_BYTES; at++) {
                bytes[at] = (lost >> at / BLOCK_BYTES & 1) == 0 ? bytes[at] : 0;
            }
            List<LoggedCommit> read = recovered(bytes);

            assertThat(read.subList(0, synced.size())).isEqualTo(synced);
            assertThat(last).containsAll(read.subList(synced.size(), read.size()));
            counts.add(read.size() - synced.size());
        }

        assertThat(counts).contains(0, last.size()).hasSizeGreaterThan(4);
    }

    @Test
    void aLineWithAnyBitFlippedIsNotTaken() {
        LoggedCommit commit = new LoggedCommit("R", 4, List.of("{}"), 9L);
        byte[] line = Arrays.copyOf(commit.toLine(), commit.toLine().length - 1);
        assertThat(LoggedCommit.fromLine(new String(line, StandardCharsets.UTF_8)))
                .contains(commit);

        for (int bit = 0; bit < Byte.SIZE * line.length; bit++) {
            byte[] flipped = line.clone();
            flipped[bit / Byte.SIZE] ^= (byte) (1 << bit % Byte.SIZE);

            assertThat(LoggedCommit.fromLine(new String(flipped, StandardCharsets.UTF_8)))
                    .isEmpty();
        }
    }

    @Test
    void aLaterProcessBeginsAFileOfItsOwnAndReadsAllInOrder() throws IOException {
        List<LoggedCommit> all = new ArrayList<>();
        for (int process = 0; process < 11; process++) {
            try (MoveLog log = new MoveLog(folder)) {
                all.addAll(commits(2 * process, 1, process == 5 ? 200_000 : 1));
                log.append(List.of(all.get(process).toLine()));
            }
        }

        assertThat(recovered(Files.readAllBytes(folder.resolve("moves-1.log")))).isEqualTo(all);
    }
}
