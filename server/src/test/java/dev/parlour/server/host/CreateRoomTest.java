package dev.parlour.server.host;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.room.RoomSpec;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CreateRoomTest {
    @Test
    void takenCodesAreSkippedUntilOneIsFree() {
        List<String> tried = new ArrayList<>();

        var created = CreateRoom.atFirstFreeCode(RoomSpec.ofInvite("key", null, false, List.of()), create -> {
            tried.add(create.code());
            return tried.size() < 3 ? failedFuture(new RoomCodeTakenException()) : completedFuture(null);
        });

        assertThat(created).isCompleted();
        assertThat(tried).hasSize(3).doesNotHaveDuplicates();
    }
}
