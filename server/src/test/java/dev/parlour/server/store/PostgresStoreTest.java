package dev.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.server.Server;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PostgresStoreTest extends StoreContract {
    @Override
    StoreUnderTest newStore(Path folder) {
        return new StoreUnderTest(true, folder);
    }

    @Test
    void aDatabaseThatIsNotThereIsRefusedWithoutItsPassword() {
        String absent = store.url.replace("?", "_absent?password=s3cret&");

        assertThatThrownBy(() -> Server.start("--port", "0", "--db", absent))
                .hasMessageContaining("does not exist")
                .hasMessageNotContaining("s3cret");
    }
}
