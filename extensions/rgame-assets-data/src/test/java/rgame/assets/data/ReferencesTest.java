package rgame.assets.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import rgame.core.AssetKey;
import rgame.core.AssetManifest;
import rgame.core.Handle;
import rgame.core.Status;

class ReferencesTest {
    @RegisterExtension
    final Media media = new Media();

    record Lore(String text) {}

    record Room(Handle<Lore> lore, List<AssetKey<Room>> doors, Optional<Handle<Room>> inner) {}

    private Media room(String path, String lore, String doors) {
        return media.with(path, "doors: [" + doors + "]\nlore: '" + lore + "'");
    }

    @Test
    void aPathIsLookedForBesideTheFileAndThenFromTheRoot() {
        media.with("old.json", "{\"text\": \"root\"}")
                .with("rooms/old.json", "{\"text\": \"beside\"}")
                .with("lore/far.json", "{\"text\": \"far\"}")
                .with("lore/all.csv", "text\nrow");
        List<String> paths =
                List.of("old.json", "old", "../old.json", "lore/far.json", "Lore\\FAR", "lore/all.csv#row");
        paths.forEach(path -> room("rooms/" + paths.indexOf(path) + ".yaml", path, ""));
        assertThat(paths)
                .map(path -> media.get(Room.class, "rooms/" + paths.indexOf(path))
                        .lore()
                        .get()
                        .text())
                .containsExactly("beside", "beside", "root", "far", "far", "row");
    }

    @Test
    void aHandleIsAPartAndAKeyIsALink() {
        room("rooms/a.yaml", "lore.toml", "b.yaml").with("lore.toml", "text = 'once'");
        room("rooms/b.yaml", "lore.toml", "rooms/a.yaml");
        Room room =
                media.assets().group("level").get(Room.class, "rooms/a.yaml").get();
        assertThat(room.lore().status()).isEqualTo(Status.READY);
        assertThat(room.doors()).containsExactly(AssetKey.of(Room.class, "rooms/b.yaml"));
        assertThat(media.assets().size()).isEqualTo(2);
        media.assets().release("level");
        assertThat(media.assets().snapshot()).isEmpty();
        assertThat(media.assets().get(room.doors().get(0)).get().doors())
                .containsExactly(AssetKey.of(Room.class, "rooms/a.yaml"));
    }

    @Test
    void aBadReferenceIsAnErrorAtItsLine() {
        room("rooms/a.yaml", "lore/fer.json", "").with("lore/far.json", "{\n\"txet\": 1}");
        room("rooms/b.yaml", "lore/far.json", "");
        room("rooms/c.yaml", "../../secret.json", "");
        room("rooms/d.yaml", "", "");
        media.with("rooms/e.yaml", "inner: e.yaml\nlore: lore/far.json\ndoors: []");
        assertThat(media.refusal(Room.class, "rooms/a.yaml"))
                .startsWith("rooms/a.yaml:2:")
                .contains("Did you mean ../lore/far.json?");
        assertThat(media.refusal(Room.class, "rooms/b.yaml")).startsWith("rooms/b.yaml -> lore/far.json:2:");
        assertThat(media.refusal(Room.class, "rooms/c.yaml"))
                .startsWith("rooms/c.yaml:2:")
                .contains("outside the mounts");
        assertThat(media.refusal(Room.class, "rooms/d.yaml")).contains("\"lore\" must be a path");
        assertThat(media.refusal(Room.class, "rooms/e.yaml")).contains("cycle");
    }

    @Test
    void aSaveIsSeenAndABrokenOneKeepsTheLastGoodValue() {
        media.with("lore.csv", "id,text\na,one");
        record Row(String id, String text) {}
        Handle<Row> row = media.assets().get(Row.class, "lore.csv#a");
        media.with("lore.csv", "id,text\na,two").assets().reload(Data.class, "lore.csv");
        assertThat(row.get().text()).isEqualTo("two");
        media.with("lore.csv", "id,txt\na,three").assets().reload(Row.class, "lore.csv#a");
        assertThat(row.get().text()).isEqualTo("two");
    }

    @Test
    void aGroupGivesWhatAGlobLoaded() {
        media.with("db/a.json", "{\"text\": \"a\"}").with("db/b.yaml", "text: b");
        media.assets()
                .group("db")
                .preload(AssetManifest.builder().add(Lore.class, "db/*").build());
        assertThat(media.assets().group("db").all(Lore.class))
                .map(lore -> lore.get().text())
                .containsExactly("a", "b");
    }

    @Test
    void aPlaceholderHoldsThoseOfItsParts() {
        assertThat(media.assets()
                        .handle(Room.class, "none")
                        .orPlaceholder()
                        .lore()
                        .get())
                .isEqualTo(new Lore(""));
    }
}
