package dev.parlour;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.Reader;
import java.io.Serializable;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.InstantSource;
import java.util.Timer;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The module rules of docs/architecture.md. It lives here because only this module's tests see every module. */
class ArchitectureTest {
    private static final JavaClasses PARLOUR = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/dev/parlour/testing/"))
            .importPackages("dev.parlour");

    private static final String PROTOCOL = "dev.parlour.protocol..";
    private static final String GAME_API = "dev.parlour.game..";
    private static final String MATCH = "dev.parlour.match..";
    private static final String GAMES = "dev.parlour.games..";
    private static final String SERVER = "dev.parlour.server..";
    private static final String ROOM = "dev.parlour.server.room..";
    private static final String TOURNAMENT = "dev.parlour.server.tournament..";
    private static final String CLIENT = "dev.parlour.client..";
    private static final String CLI = "dev.parlour.cli..";
    private static final String JUNIT = "org.junit..";

    private static final DescribedPredicate<JavaClass> BASICS =
            resideInAnyPackage("java..", "com.fasterxml.jackson..", "tools.jackson..", "org.jspecify..", PROTOCOL);
    private static final DescribedPredicate<JavaClass> PURE =
            resideInAnyPackage(GAME_API, MATCH, GAMES, ROOM, TOURNAMENT);
    private static final DescribedPredicate<JavaClass> CONTRACT_KIT = nameMatching(
                    "dev.parlour.game.(GameContract|ContractChecks|Playthrough)\\b.*")
            .forSubtype();

    /** Each game may have its own board and cell. */
    private static final String MAY_REPEAT = ".*\\.package-info|dev\\.parlour\\.games\\..*\\.(Board|Cell)";

    @Test
    void theProtocolNeedsOnlyJackson() {
        classes()
                .that()
                .resideInAPackage(PROTOCOL)
                .should()
                .onlyDependOnClassesThat(BASICS)
                .check(PARLOUR);
    }

    @Test
    void gamesNeedOnlyTheGameApiAndTheProtocol() {
        classes()
                .that()
                .resideInAnyPackage(GAME_API, MATCH, GAMES)
                .should()
                .onlyDependOnClassesThat(BASICS.or(resideInAnyPackage(GAME_API, MATCH, GAMES, JUNIT)))
                .check(PARLOUR);
    }

    @Test
    void onlyTheContractKitUsesJUnit() {
        forbid(not(CONTRACT_KIT), JUNIT);
    }

    @Test
    void gamesAndRoomsDoNoInputOrOutput() {
        var outside = resideInAnyPackage(
                "io.netty..",
                "java.io..",
                "java.net..",
                "java.nio.file..",
                "java.nio.channels..",
                "java.sql..",
                "javax.sql..",
                "org.jdbi..");
        var harmless = belongToAnyOf(
                Reader.class, StringReader.class, IOException.class, UncheckedIOException.class, Serializable.class);
        // The chess engine reads its weights from its own jar, as constants.
        noClasses()
                .that(PURE.and(not(nameMatching(".*chess.engine.NeuralNetwork"))))
                .should()
                .dependOnClassesThat(outside.and(not(harmless)))
                .check(PARLOUR);
    }

    @Test
    void gamesAndRoomsStartNoThreads() {
        forbidInPureCode(
                belongToAnyOf(Thread.class, Timer.class, Executors.class)
                        .or(assignableTo(Executor.class))
                        .or(assignableTo(Future.class))
                        .or(assignableTo(CompletionStage.class)),
                "java\\..*\\.parallel(Stream)?\\(\\)");
    }

    @Test
    void gamesAndRoomsAreToldTheTime() {
        forbidInPureCode(
                belongToAnyOf(Clock.class, InstantSource.class),
                "java.lang.System.(nanoTime|currentTimeMillis)\\(\\)|java.time.*\\.now\\(.*");
    }

    @Test
    void gamesAndRoomsUseOnlySeededRandomness() {
        forbidInPureCode(
                belongToAnyOf(SecureRandom.class, ThreadLocalRandom.class),
                "java.lang.(Strict)?Math.random\\(\\)"
                        + "|java.util.(Splittable)?Random.<init>\\(\\)"
                        + "|java.util.random.RandomGenerator.(getDefault|of)\\(.*"
                        + "|java.util.Collections.shuffle\\(java.util.List\\)"
                        + "|java.util.UUID.randomUUID\\(\\)");
    }

    @Test
    void theServerAndTheClientsKnowNothingOfEachOther() {
        forbid(resideInAnyPackage(SERVER), CLIENT, CLI);
        forbid(resideInAnyPackage(CLIENT, CLI), SERVER);
    }

    @Test
    void theClientLibraryStandsWithoutTheTerminal() {
        forbid(resideInAnyPackage(CLIENT), CLI, "picocli..");
    }

    @Test
    void onlyTheTerminalClientMayNameAGame() {
        forbid(resideInAnyPackage(SERVER, MATCH, GAME_API, CLIENT), GAMES);
    }

    @Test
    void onlyTheClusterKnowsOfPekko() {
        forbid(not(resideInAnyPackage("dev.parlour.server.cluster")), "org.apache.pekko..", "scala..");
    }

    /** The first pattern takes each package alone, and the others take it with its subpackages, at each depth. */
    @ParameterizedTest
    @ValueSource(strings = {"(**)", "(*)..", "(*).(*)..", "(*).(*).(*).."})
    void packagesFormNoCycle(String pattern) {
        // The contract kit runs games with the match package, and its released name keeps it in the game API's.
        slices().matching("dev.parlour." + pattern)
                .should()
                .beFreeOfCycles()
                .ignoreDependency(CONTRACT_KIT, resideInAnyPackage(MATCH))
                .check(PARLOUR);
    }

    @ParameterizedTest
    @ValueSource(strings = {"protocol", "game|match|plugin|games", "server", "client|cli"})
    void noTwoClassesOfAModuleShareAName(String packagesOfTheModule) {
        assertThat(PARLOUR.stream()
                        .filter(type -> type.getName().matches("dev.parlour.(" + packagesOfTheModule + ")\\..*"))
                        .filter(type ->
                                type.isTopLevelClass() && !type.getName().matches(MAY_REPEAT))
                        .map(JavaClass::getSimpleName))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @Test
    void packagesAreNamedForTheirSubjectAndNotForALayer() {
        noClasses()
                .should()
                .resideInAnyPackage("..util..", "..utils..", "..manager..", "..impl..", "..dto..")
                .check(PARLOUR);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PARLOUR.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .filteredOn(found -> !found.isAnnotatedWith(NullMarked.class))
                .extracting(JavaPackage::getName)
                .isEmpty();
    }

    private static void forbid(DescribedPredicate<JavaClass> origin, String... packages) {
        noClasses()
                .that(origin)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages)
                .check(PARLOUR);
    }

    private static void forbidInPureCode(DescribedPredicate<JavaClass> types, String methods) {
        var matches = Pattern.compile(methods).asMatchPredicate();
        noClasses()
                .that(PURE)
                .should()
                .dependOnClassesThat(types)
                .orShould()
                .accessTargetWhere(describe(
                        "it matches " + methods,
                        access -> matches.test(access.getTarget().getFullName())))
                .check(PARLOUR);
    }
}
