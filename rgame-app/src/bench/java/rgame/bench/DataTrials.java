package rgame.bench;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;
import rgame.core.AssetGroup;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Handle;
import rgame.core.source.Source;

/** A game's items, one small JSON file each, from the disk to objects. Each contestant takes a trial and a level file. */
final class DataTrials {
    static final int FILES = 1000;

    enum Sort {
        POTION,
        WEAPON,
        ARMOUR
    }

    private DataTrials() {}

    /** Writes the files, of about 400 bytes each. The price of each is its number. */
    static Level items(Path folder, int count) throws IOException {
        Files.createDirectories(folder);
        Random random = new Random(1);
        List<Level.Asset> files = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String name = "item" + i + ".json";
            Files.writeString(
                    folder.resolve(name),
                    String.format(
                            Locale.ROOT,
                            """
                    {
                      "slug": "item_%d",
                      "name": "Thing number %<d",
                      "price": %<d,
                      "sort": "%s",
                      "weight": %.2f,
                      "stackable": %b,
                      "note": "Found in the cellars of the old keep, and worth more than it looks.",
                      "tags": ["loot", "cellar", "common"],
                      "effects": [
                        {"stat": "health", "amount": %d, "seconds": 0},
                        {"stat": "speed", "amount": %d, "seconds": 12.5}
                      ]
                    }
                    """,
                            i,
                            Sort.values()[i % 3],
                            20 * random.nextDouble(),
                            random.nextBoolean(),
                            random.nextInt(100),
                            random.nextInt(10)));
            files.add(new Level.Asset("data", name));
        }
        return new Level(Level.Kind.FOLDER, folder.toString(), files);
    }

    private static void repeat(IntSupplier loadAndSumPrices) {
        long begun = System.nanoTime();
        for (int i = 0; i < 3 || System.nanoTime() - begun < Trials.REPEAT_NANOS; i++) {
            long start = System.nanoTime();
            int sum = loadAndSumPrices.getAsInt();
            Trials.report(i == 0 ? "cold" : "warm", Trials.millisSince(start));
            if (sum != FILES * (FILES - 1) / 2) {
                throw new IllegalStateException("the prices add up to " + sum);
            }
        }
    }

    /** One {@code Json} for all files and rounds, as a game keeps it. */
    public static final class Gdx {
        public static final class MutableEffect {
            public String stat;
            public int amount;
            public float seconds;
        }

        public static final class MutableItem {
            public String slug;
            public String name;
            public int price;
            public Sort sort;
            public float weight;
            public boolean stackable;
            public String note;
            public String[] tags;
            public MutableEffect[] effects;
        }

        private Gdx() {}

        public static void main(String[] arguments) throws IOException {
            Level level = Level.read(Path.of(arguments[1]));
            Json json = new Json();
            FileHandle folder = new FileHandle(level.root());
            repeat(() -> {
                List<MutableItem> items = new ArrayList<>();
                level.assets().forEach(file -> items.add(json.fromJson(MutableItem.class, folder.child(file.path()))));
                return items.stream().mapToInt(item -> item.price).sum();
            });
        }
    }

    /** A new manager for each round, so that nothing is cached. Opening and closing it are timed too. */
    public static final class Rgame {
        record Effect(String stat, int amount, float seconds) {}

        record Item(
                String slug,
                String name,
                int price,
                Sort sort,
                float weight,
                boolean stackable,
                Optional<String> note,
                List<String> tags,
                List<Effect> effects) {}

        private Rgame() {}

        public static void main(String[] arguments) throws IOException {
            Level level = Level.read(Path.of(arguments[1]));
            repeat(() -> {
                AssetManifest.Builder manifest = AssetManifest.builder();
                level.assets().forEach(file -> manifest.add(Item.class, file.path()));
                Path root = Path.of(level.root());
                Source files = level.kind() == Level.Kind.ARCHIVE ? Source.archive(root) : Source.directory(root);
                try (AssetManager assets = AssetManager.builder().mount(files).build()) {
                    AssetGroup items = assets.group("items");
                    items.preload(manifest.build());
                    return items.all(Item.class).stream()
                            .map(Handle::get)
                            .mapToInt(Item::price)
                            .sum();
                }
            });
        }
    }
}
