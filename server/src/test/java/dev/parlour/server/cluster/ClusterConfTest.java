package dev.parlour.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.typesafe.config.ConfigFactory;
import org.apache.pekko.cluster.sbr.SplitBrainResolverSettings;
import org.junit.jupiter.api.Test;

/** Reads the settings as Pekko does, since it derives some from others. */
class ClusterConfTest {
    @Test
    void noSpellOfInstabilityStopsEveryNode() {
        SplitBrainResolverSettings resolver = new SplitBrainResolverSettings(ConfigFactory.load("cluster.conf"));

        assertThat(resolver.DownAllWhenUnstable().toMillis())
                .as("the wait before all nodes are stopped, where zero is never")
                .isZero();
    }
}
