package rgame.source.http;

import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import rgame.core.web.Bundle;
import rgame.core.web.Bundle.Member;
import rgame.core.web.WebIndex;

/** The files of one index, by path. */
final class Release {
    /** Where a file's bytes are. */
    static final class Place {
        final Bundle bundle;
        final Member member;
        final long start;

        /** Whether its copy in the cache has been held to its checksum in this run. */
        volatile boolean isChecked;

        Place(Bundle bundle, Member member, long start) {
            this.bundle = bundle;
            this.member = member;
            this.start = start;
        }

        /** A bundle of one file is known by its hash. In others, a neighbour may be what has changed. */
        boolean hasSameBytesAs(Place other) {
            boolean alone =
                    bundle.members().size() == 1 && other.bundle.members().size() == 1;
            return member.size() == other.member.size()
                    && member.crc() == other.member.crc()
                    && (!alone || bundle.contentHash().equals(other.bundle.contentHash()));
        }
    }

    final WebIndex index;
    final byte[] stored;

    /** Rises with each index that a source asks for. */
    final long number;

    private final NavigableMap<String, Place> places = new TreeMap<>();

    Release(WebIndex index, byte[] stored, long number) {
        this.index = index;
        this.stored = stored;
        this.number = number;
        for (Bundle bundle : index.bundles()) {
            long start = 0;
            for (Member member : bundle.members()) {
                places.put(member.path(), new Place(bundle, member, start));
                start += member.size();
            }
        }
    }

    Place placeOf(String path) throws NoSuchFileException {
        Place place = places.get(path);
        if (place == null) {
            throw new NoSuchFileException(path);
        }
        return place;
    }

    List<String> list(String folder) {
        String prefix = folder.isEmpty() ? "" : folder + "/";
        List<String> names = new ArrayList<>();
        for (String path = places.ceilingKey(prefix); path != null && path.startsWith(prefix); ) {
            int slash = path.indexOf('/', prefix.length());
            names.add(path.substring(prefix.length(), slash < 0 ? path.length() : slash + 1));
            // All of a folder sorts before its name with the character that follows the slash.
            path = slash < 0 ? places.higherKey(path) : places.ceilingKey(path.substring(0, slash) + (char) ('/' + 1));
        }
        return names;
    }

    /** Returns the bundles of those of the files that it has, and of all their parts. */
    Collection<Bundle> bundlesWithParts(Collection<String> paths) {
        Map<String, Bundle> bundles = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (Deque<String> open = new ArrayDeque<>(paths); !open.isEmpty(); ) {
            Place place = places.get(open.remove());
            if (place != null && seen.add(place.member.path())) {
                bundles.putIfAbsent(place.bundle.contentHash(), place.bundle);
                open.addAll(place.member.parts());
            }
        }
        return bundles.values();
    }

    /** Returns the bundles that stand in for some files of an earlier release, with the parts that those have gained. */
    Collection<Bundle> bundlesReplacing(Release earlier, Predicate<Place> matters) {
        Map<String, Bundle> bundles = new LinkedHashMap<>();
        List<String> gained = new ArrayList<>();
        earlier.places.forEach((path, old) -> {
            Place place = places.get(path);
            if (place != null && matters.test(old)) {
                bundles.putIfAbsent(place.bundle.contentHash(), place.bundle);
                Set<String> oldParts = new HashSet<>(old.member.parts());
                place.member.parts().stream()
                        .filter(part -> !oldParts.contains(part))
                        .forEach(gained::add);
            }
        });
        bundlesWithParts(gained).forEach(bundle -> bundles.putIfAbsent(bundle.contentHash(), bundle));
        return bundles.values();
    }

    /** Returns the paths that were added, changed or removed since an earlier release. */
    Set<String> changesSince(Release earlier) {
        Set<String> changed = new HashSet<>(earlier.places.keySet());
        places.forEach((path, place) -> {
            Place old = earlier.places.get(path);
            if (old != null && old.hasSameBytesAs(place)) {
                changed.remove(path);
            } else {
                changed.add(path);
            }
        });
        return changed;
    }
}
