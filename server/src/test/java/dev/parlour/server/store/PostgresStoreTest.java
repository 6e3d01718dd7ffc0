package dev.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.server.Server;
import dev.parlour.server.testing.PostgresProcess;
import java.util.List;
import org.junit.jupiter.api.Test;

class PostgresStoreTest extends StoreContract {
    private String url;

    @Override
    List<String> flags() {
        return List.of("--db", jdbcUrl());
    }

    @Override
    String jdbcUrl() {
        if (url == null) {
            url = PostgresProcess.shared().newDatabase();
        }
        return url;
    }

    @Test
    void aDatabaseThatIsNotThereIsRefusedWithoutItsPassword() {
        String absent = jdbcUrl().replace("?", "_absent?password=s3cret&");

        assertThatThrownBy(() -> Server.start("--port", "0", "--db", absent))
                .hasMessageContaining("does not exist")
                .hasMessageNotContaining("s3cret");
    }
}
