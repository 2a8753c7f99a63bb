package com.example.game;

import com.example.game.talk.Dialogue;
import rgame.assets.audio.Sound;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.assets.tilemap.Tilemap;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.source.Source;

/** Reads the assets inside the game's own jar with no window, and then the sound files given as arguments. */
public final class Tour {
    public static void main(String[] sounds) {
        try (AssetManager assets = AssetManager.builder()
                .mount(Source.resources(Tour.class, "media"))
                .build()) {
            Tilemap island = assets.get(Assets.Maps.ISLAND_TMX).get();
            System.out.println(
                    "sea: " + Integer.toHexString(SoftwareCanvas.of(island, 0).argb(0, 0)));
            Dialogue guard = assets.get(Assets.Talk.GUARD_TALK).get();
            System.out.println("guard: " + guard.lines());
            Item tonic = assets.get(Assets.Items.TONIC_YAML).get();
            System.out.println("tonic: " + tonic.price());
            System.out.println("folder: " + assets.list("maps"));
            System.out.println("listed: "
                    + assets.get(AssetManifest.class, "assets.json")
                            .get()
                            .paths()
                            .get("dialogue"));
            for (String path : sounds) {
                try {
                    System.out.println("channels: "
                            + assets.get(Sound.class, path).get().track().channels());
                } catch (AssetException refusal) {
                    System.out.println("refused: " + refusal.getMessage());
                }
            }
        }
    }
}
