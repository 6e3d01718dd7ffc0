/** The relay that is the floor of the side-by-side benchmark, and JMH benchmarks of the steps of a move. */
@NullMarked
package dev.parlour.bench;

import org.jspecify.annotations.NullMarked;
