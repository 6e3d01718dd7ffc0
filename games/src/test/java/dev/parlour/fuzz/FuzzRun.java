package dev.parlour.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Hands a method to Jazzer for five minutes, if fuzzing was asked for. An input that takes a minute is a hang. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@FuzzTest(maxDuration = "5m")
@Timeout(60)
@EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
@interface FuzzRun {}
