package rgame.core.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OwnershipTest {
    private final Ownership<String> ownership = new Ownership<>();

    @Test
    void aReleaseReturnsTheOrphansParentsFirst() {
        ownership.add("level", "map");
        ownership.add("map", "tileset");
        ownership.add("map", "font");
        ownership.add("tileset", "image");
        ownership.add("menu", "font");
        assertThat(ownership.release("level")).containsExactly("map", "tileset", "image");
        assertThat(ownership.ownersOf("font")).containsExactly("menu");
    }

    @Test
    void oneAskCanBeWithdrawnButNotAfterARelease() {
        Ownership.Claim<String> first = ownership.add("level", "map");
        ownership.add("level", "map");
        assertThat(ownership.withdraw(first)).isEmpty();
        ownership.release("level");

        Ownership.Claim<String> again = ownership.add("level", "map");
        assertThat(ownership.withdraw(first)).isEmpty();
        assertThat(ownership.withdraw(again)).containsExactly("map");
    }

    @Test
    void aChainOfAnyLengthIsFoundAndReleased() {
        for (int i = 0; i < 100_000; i++) {
            ownership.add("n" + i, "n" + (i + 1));
        }
        assertThat(ownership.chain("n1", "n4")).containsExactly("n1", "n2", "n3", "n4");
        assertThat(ownership.chain("n4", "n1")).isEmpty();
        assertThat(ownership.release("n0")).hasSize(100_000);
    }
}
