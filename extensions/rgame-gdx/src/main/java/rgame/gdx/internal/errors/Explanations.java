package rgame.gdx.internal.errors;

import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.maps.tiled.TiledMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.assets.image.Image;
import rgame.assets.image.SpriteSheet;
import rgame.assets.tilemap.Tilemap;
import rgame.core.AssetException;
import rgame.core.AssetException.Place;
import rgame.core.AssetManager;
import rgame.core.AssetNotFoundException;
import rgame.core.spi.Suggestions;
import rgame.gdx.internal.files.Reading;
import rgame.gdx.internal.queue.Task;

/**
 * Says where a failure lies. libGDX's exceptions stay as they are, since games and their tests know them, and carry the
 * explanation as a suppressed exception, which stack traces print.
 */
public final class Explanations {
    private static final Pattern LINE = Pattern.compile("\\bon line (\\d{1,9})\\b");
    private static final int LONGEST_PROBLEM = 200;

    private Explanations() {}

    public static void attach(Task failed, Throwable failure, Reading reading) {
        try {
            AssetException explanation =
                    reading.of(failed.asset().file, new ArrayList<>(), () -> explain(failed, failure));
            if (find(failure).isEmpty()) {
                failure.addSuppressed(explanation);
            }
        } catch (RuntimeException | LinkageError inexplicable) {
            // A handle of the game's may not even have a path. The failure itself is reported all the same.
        }
    }

    public static Optional<AssetException> find(Throwable failure) {
        for (Throwable cause : causesOf(failure)) {
            for (Throwable suppressed : cause.getSuppressed()) {
                if (suppressed instanceof AssetException explanation) {
                    return Optional.of(explanation);
                }
            }
        }
        return Optional.empty();
    }

    private static List<Throwable> causesOf(Throwable failure) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = failure; cause != null && !causes.contains(cause); cause = cause.getCause()) {
            causes.add(cause);
        }
        return causes;
    }

    private static AssetException explain(Task failed, Throwable failure) {
        List<Task> tasks = failed.chain();
        List<Place> chain = new ArrayList<>();
        for (int i = 0; i + 1 < tasks.size(); i++) {
            chain.addAll(placesOf(tasks.get(i + 1).asset().file, tasks.get(i).files()));
        }
        FileHandle file = failed.asset().file;
        List<FileHandle> files = failed.files();
        Optional<FileHandle> missing =
                files.stream().filter(read -> isMissing(read, failure)).findFirst();
        if (missing.isPresent()) {
            chain.addAll(placesOf(missing.get(), files.subList(0, files.indexOf(missing.get()))));
            return notFound(chain, missing.get());
        }
        AssetException fault =
                secondOpinion(failed.asset().type, file, files).orElseGet(() -> inOwnWords(file, failure));
        chain.addAll(fault.chain());
        return new AssetException(chain, fault.problem(), fault.suggestion(), null);
    }

    /** Some loaders take a name that is no file, so the failure must be about this one. */
    private static boolean isMissing(FileHandle file, Throwable failure) {
        return !file.exists()
                && causesOf(failure).stream()
                        .map(cause -> String.valueOf(cause.getMessage()).replace('\\', '/'))
                        .anyMatch(message -> message.contains(file.path() + " ("));
    }

    /** Returns the way from the first of some files to the line of one of them that names another file. */
    private static List<Place> placesOf(FileHandle named, List<FileHandle> files) {
        if (files.isEmpty()) {
            return List.of();
        }
        Pattern mention = Pattern.compile("(?<![\\w.-])" + Pattern.quote(named.name()));
        Place first = new Place(files.get(0).path(), 0, 0);
        for (FileHandle file : files) {
            List<String> lines =
                    file.exists() ? file.readString("UTF-8").lines().toList() : List.of();
            for (int i = 0; i < lines.size(); i++) {
                if (mention.matcher(lines.get(i)).find()) {
                    Place place = new Place(file.path(), i + 1, 0);
                    return file.equals(files.get(0)) ? List.of(place) : List.of(first, place);
                }
            }
        }
        return List.of(first);
    }

    private static AssetException notFound(List<Place> chain, FileHandle missing) {
        FileHandle folder = missing.parent();
        List<String> names = HandleSource.children(folder.path().isEmpty() ? folder.child(".") : folder).stream()
                .map(FileHandle::name)
                .sorted()
                .toList();
        Optional<String> nearest = Suggestions.nearest(missing.name(), names);
        return new AssetNotFoundException(
                chain,
                '"' + missing.path() + "\" not found",
                nearest.map(name -> "Did you mean " + name + "?").orElse(""),
                nearest.map(name -> missing.sibling(name).path()).orElse(null));
    }

    /** Has rgame's own loader read the file, which knows lines and remedies. */
    private static Optional<AssetException> secondOpinion(Class<?> type, FileHandle file, List<FileHandle> files) {
        Class<?> counterpart = Map.<Class<?>, Class<?>>of(
                        Texture.class, Image.class,
                        Pixmap.class, Image.class,
                        TextureAtlas.class, SpriteSheet.class,
                        TiledMap.class, Tilemap.class,
                        Sound.class, rgame.assets.audio.Sound.class)
                .get(type);
        if (counterpart == null) {
            return Optional.empty();
        }
        HandleSource source = new HandleSource(file, files);
        AssetManager.Builder builder = AssetManager.builder().mount(source).lazy(Image.class);
        try (AssetManager reader = builder.build()) {
            reader.get(counterpart, source.pathOf(file));
            return Optional.empty();
        } catch (AssetNotFoundException perhapsOnlyUnlisted) {
            return Optional.empty();
        } catch (AssetException fault) {
            List<Place> chain = fault.chain().stream()
                    .map(place -> new Place(source.prefix() + place.path(), place.line(), place.column()))
                    .toList();
            return chain.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new AssetException(chain, fault.problem(), fault.suggestion(), null));
        }
    }

    private static AssetException inOwnWords(FileHandle file, Throwable failure) {
        List<Throwable> causes = causesOf(failure);
        int line = 0;
        for (Throwable cause : causes) {
            Matcher place = LINE.matcher(String.valueOf(cause.getMessage()));
            line = place.find() ? Integer.parseInt(place.group(1)) : line;
        }
        Throwable first = causes.get(causes.size() - 1);
        String problem = Objects.requireNonNullElse(first.getMessage(), first.toString())
                .lines()
                .findFirst()
                .orElse("");
        problem = problem.substring(0, Math.min(problem.length(), LONGEST_PROBLEM));
        return new AssetException(List.of(new Place(file.path(), line, 0)), problem, "", null);
    }
}
