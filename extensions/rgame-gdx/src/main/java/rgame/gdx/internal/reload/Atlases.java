package rgame.gdx.internal.reload;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.utils.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Moves the content of a newly loaded atlas into the one that the game holds. */
final class Atlases {
    private record Name(String name, int index) {
        static Name of(AtlasRegion region) {
            return new Name(region.name, region.index);
        }
    }

    private Atlases() {}

    /**
     * A region that the file no longer has leaves the atlas.
     *
     * @param managed tells the pages from textures that the game has added regions of
     */
    static void refill(TextureAtlas held, TextureAtlas fresh, Predicate<Texture> managed) {
        Map<Name, Deque<AtlasRegion>> old = new HashMap<>();
        List<AtlasRegion> added = new ArrayList<>();
        for (AtlasRegion region : new Array.ArrayIterator<>(held.getRegions())) {
            if (managed.test(region.getTexture())) {
                old.computeIfAbsent(Name.of(region), name -> new ArrayDeque<>()).add(region);
            } else {
                added.add(region);
            }
        }
        Map<Name, List<AtlasRegion>> copies = held instanceof LiveAtlas live
                ? live.copies().stream().collect(Collectors.groupingBy(Name::of))
                : Map.of();
        IdentityHashMap<AtlasRegion, AtlasRegion> moves = new IdentityHashMap<>();
        held.getRegions().clear();
        for (AtlasRegion next : new Array.ArrayIterator<>(fresh.getRegions())) {
            Deque<AtlasRegion> same = old.get(Name.of(next));
            AtlasRegion kept = same == null ? null : same.poll();
            held.getRegions().add(kept == null ? next : kept);
            if (kept != null) {
                moves.put(kept, next);
                for (AtlasRegion copy : copies.getOrDefault(Name.of(next), List.of())) {
                    if (coversTheSame(copy, kept)) {
                        moves.putIfAbsent(copy, next);
                    }
                }
            }
        }
        moves.forEach(Atlases::move);
        added.forEach(held.getRegions()::add);
        held.getTextures().addAll(fresh.getTextures());
    }

    private static boolean coversTheSame(AtlasRegion a, AtlasRegion b) {
        return a.getTexture() == b.getTexture()
                && Math.min(a.getU(), a.getU2()) == Math.min(b.getU(), b.getU2())
                && Math.min(a.getV(), a.getV2()) == Math.min(b.getV(), b.getV2());
    }

    /** A region stays flipped as the game has flipped it. */
    private static void move(AtlasRegion region, AtlasRegion next) {
        boolean flipX = region.isFlipX() != next.isFlipX();
        boolean flipY = region.isFlipY() != next.isFlipY();
        region.setRegion(next);
        region.offsetX = next.offsetX;
        region.offsetY = next.offsetY;
        region.packedWidth = next.packedWidth;
        region.packedHeight = next.packedHeight;
        region.originalWidth = next.originalWidth;
        region.originalHeight = next.originalHeight;
        region.rotate = next.rotate;
        region.degrees = next.degrees;
        region.names = next.names;
        region.values = next.values;
        region.flip(flipX, flipY);
    }
}
