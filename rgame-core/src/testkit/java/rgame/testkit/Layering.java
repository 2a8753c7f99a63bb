package rgame.testkit;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.ArrayList;
import java.util.List;
import rgame.core.source.SourceProvider;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoaderFamily;

/**
 * The ArchUnit rules for a module of loaders.
 *
 * <pre>{@code
 * Layering.of("com.example.talk").mayUse("rgame.assets.image").check();
 * }</pre>
 *
 * <p>The module uses only the JDK, the API of {@code rgame.core} and what it is allowed; its packages form no cycle;
 * and {@code provides} and {@code @AutoService} name the same loaders. Packages are given as ArchUnit patterns:
 * {@code a.b} is one package, and {@code a.b..} takes in those below it.
 */
public final class Layering {
    private static final List<String> ALWAYS_ALLOWED = List.of(
            "java..",
            "javax..",
            "jdk..",
            "org.w3c.dom..",
            "org.xml.sax..",
            "org.jspecify.annotations",
            "com.google.auto.service",
            "rgame.core",
            "rgame.core.json",
            "rgame.core.source",
            "rgame.core.spi");

    private final String root;
    private final List<String> allowed = new ArrayList<>(ALWAYS_ALLOWED);
    private final List<List<String>> units = new ArrayList<>();
    private final List<String> factories = new ArrayList<>();
    private final List<ArchRule> furtherRules = new ArrayList<>();

    private Layering(String root) {
        this.root = root;
        allowed.add(root + "..");
    }

    /** Starts the rules for a package and all below it. */
    public static Layering of(String rootPackage) {
        return new Layering(rootPackage);
    }

    /** Allows more packages. Returns these rules. */
    public Layering mayUse(String... packages) {
        allowed.addAll(List.of(packages));
        return this;
    }

    /** Forbids packages that are otherwise allowed, such as {@code java.awt..}. Returns these rules. */
    public Layering mayNotUse(String... packages) {
        return and(noClasses()
                .that()
                .resideInAPackage(root + "..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(packages)));
    }

    /** Allows a library in some of the module's packages and in no other, as befits a device. Returns these rules. */
    public Layering confine(String library, String... toPackages) {
        return mayUse(library)
                .and(noClasses()
                        .that()
                        .resideInAPackage(root + "..")
                        .and()
                        .resideOutsideOfPackages(toPackages)
                        .should()
                        .dependOnClassesThat(resideInAnyPackage(library))
                        .allowEmptyShould(true));
    }

    /** Counts some packages, given by their exact names, as one in the search for cycles. Returns these rules. */
    public Layering asOne(String... packages) {
        units.add(List.of(packages));
        return this;
    }

    /** Lets interfaces name their implementations below an {@code internal} package without that counting as a cycle. */
    public Layering factories(Class<?>... interfaces) {
        for (Class<?> factory : interfaces) {
            factories.add(factory.getName());
        }
        return this;
    }

    /** Adds a rule of the module's own. Returns these rules. */
    public Layering and(ArchRule rule) {
        furtherRules.add(rule);
        return this;
    }

    /**
     * Holds the root package's classes, without tests, to the rules.
     *
     * @throws AssertionError with every violation, or if there is no such class
     */
    public void check() {
        check(new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages(root));
    }

    /** As {@link #check()}, for classes that are already imported. */
    public void check(JavaClasses classes) {
        List<ArchRule> rules = new ArrayList<>(List.of(usesOnlyWhatIsAllowed(), hasNoCycles()));
        for (Class<?> service : List.of(AssetLoader.class, LoaderFamily.class, SourceProvider.class)) {
            rules.add(declaresItsProvidersOf(service));
        }
        rules.addAll(furtherRules);
        CompositeArchRule.of(rules).as(root + " keeps to its layers").check(classes);
    }

    private ArchRule usesOnlyWhatIsAllowed() {
        return classes()
                .that()
                .resideInAPackage(root + "..")
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(allowed.toArray(String[]::new)));
    }

    private ArchRule hasNoCycles() {
        return slices().assignedFrom(new Packages())
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        describe("is a factory", (JavaClass type) -> factories.contains(type.getName())),
                        resideInAnyPackage(root + "..internal.."));
    }

    private ArchRule declaresItsProvidersOf(Class<?> service) {
        return classes()
                .that()
                .resideInAPackage(root + "..")
                .and()
                .areAssignableTo(service)
                .should(new DeclaredOnBothPaths(service))
                .allowEmptyShould(true);
    }

    private final class Packages implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            String name = type.getPackageName();
            if (!(name + ".").startsWith(root + ".")) {
                return SliceIdentifier.ignore();
            }
            return SliceIdentifier.of(units.stream()
                    .filter(unit -> unit.contains(name))
                    .findFirst()
                    .orElse(List.of(name)));
        }

        @Override
        public String getDescription() {
            return "the packages of " + root;
        }
    }
}
