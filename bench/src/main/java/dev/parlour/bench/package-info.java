/** JMH benchmarks of the steps of a move, and a minimal relay server that Parlour's speed is compared with. */
@NullMarked
package dev.parlour.bench;

import org.jspecify.annotations.NullMarked;
