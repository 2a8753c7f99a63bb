package rgame.core;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.graph.Load;
import rgame.core.internal.graph.Part;
import rgame.core.internal.work.ManagerLock;
import rgame.core.source.Source;

/** The rules of docs/architecture.md for the inside of core. */
class FloorsTest {
    private static final String INTERNAL = "rgame.core.internal.";
    private static final List<String> FLOORS =
            List.of("manager", "reload", "work", "loading", "graph", "files", "sources", "watch", "log", "spelling");
    private static final JavaClasses CORE = new ClassFileImporter()
            .importUrl(AssetManager.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachFloorKnowsOnlyThoseBelow() {
        assertThat(CORE.getPackage("rgame.core.internal").getSubpackages())
                .extracting(floor -> floor.getRelativeName())
                .containsExactlyInAnyOrderElementsOf(FLOORS);
        for (int floor = 1; floor < FLOORS.size(); floor++) {
            String[] above = FLOORS.subList(0, floor).stream()
                    .map(name -> INTERNAL + name)
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(INTERNAL + FLOORS.get(floor))
                    .should()
                    .dependOnClassesThat(resideInAnyPackage(above))
                    .check(CORE);
        }
    }

    @ParameterizedTest(name = "{0} knows nothing of {1}")
    @CsvSource({
        "work, rgame\\.core\\.(internal\\.(files|spelling)|source)\\..*",
        "loading, .*\\.(AssetGroup|Workers|Agenda|Request|Graph)|java\\.lang\\.Thread",
        "graph, java\\.lang\\.Thread.*|java\\.util\\.concurrent\\.locks\\..*|java\\.n?io\\..*|.*\\.internal\\.(files|log)\\..*",
        "files, rgame\\.core\\.(Asset\\w*|Handle|spi\\..*)"
    })
    void aFloorKeepsToItsConcern(String floor, String strangers) {
        noClasses()
                .that()
                .resideInAPackage(INTERNAL + floor)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(strangers)
                .check(CORE);
    }

    @Test
    void theApiNamesNoMachineryButInItsTwoFactories() {
        noClasses()
                .that()
                .resideOutsideOfPackage(INTERNAL + ".")
                .and()
                .doNotBelongToAnyOf(AssetManager.class, Source.class)
                .should()
                .dependOnClassesThat(resideInAPackage(INTERNAL + ".")
                        .and(resideInAPackage(INTERNAL + "spelling").negate()))
                .check(CORE);
    }

    @Test
    void noHiddenClassesFormACycleButAnEntryAndItsLoads() {
        SliceAssignment classes = new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                if (!type.getName().startsWith(INTERNAL)) {
                    return SliceIdentifier.ignore();
                }
                return SliceIdentifier.of(
                        belongToAnyOf(Load.class, Part.class).test(type) ? Entry.class.getName() : outermost(type));
            }

            @Override
            public String getDescription() {
                return "the hidden classes";
            }
        };
        slices().assignedFrom(classes).should().beFreeOfCycles().check(CORE);
    }

    @Test
    void eachFieldIsWrittenByItsOwnClassAlone() {
        assertThat(CORE.stream().flatMap(type -> type.getFieldAccessesFromSelf().stream()))
                .filteredOn(access -> access.getAccessType() == JavaFieldAccess.AccessType.SET)
                .isNotEmpty()
                .filteredOn(access -> !outermost(access.getOriginOwner()).equals(outermost(access.getTargetOwner())))
                .isEmpty();
    }

    @Test
    void onlyTheLockKeepsTheGraph() {
        fields().that()
                .haveRawType(Graph.class)
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beDeclaredIn(ManagerLock.class)
                .check(CORE);
    }

    private static String outermost(JavaClass type) {
        return type.getName().replaceFirst("\\$.*", "");
    }
}
