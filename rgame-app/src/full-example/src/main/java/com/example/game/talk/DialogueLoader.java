package com.example.game.talk;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.image.Image;
import rgame.core.BadFileException;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the SPI by its class literal.
public final class DialogueLoader implements AssetLoader<Dialogue> {
    @Override
    public Class<Dialogue> type() {
        return Dialogue.class;
    }

    @Override
    public String name() {
        return "dialogue";
    }

    @Override
    public List<String> extensions() {
        return List.of("talk");
    }

    @Override
    public Dialogue load(LoadContext context) throws IOException {
        return dialogueOf(withoutComments(context.text()), context);
    }

    @Override
    public Optional<Dialogue> placeholder(LoadContext context) {
        return Optional.of(new Dialogue(context.placeholder(Image.class), List.of("...")));
    }

    @Override
    public Map<String, Object> describe(Dialogue dialogue) {
        return Map.of("lines", dialogue.lines());
    }

    @Override
    public Optional<Baker<Dialogue>> baker() {
        return Optional.of(new DialogueBaker());
    }

    static List<String> withoutComments(String text) {
        return text.lines().filter(line -> !line.startsWith("#")).toList();
    }

    static Dialogue dialogueOf(List<String> lines, LoadContext context) throws BadFileException {
        if (lines.size() < 2) {
            throw new BadFileException("nothing is said").suggest("Name a portrait, then write a line below it.");
        }
        return new Dialogue(context.request(Image.class, lines.get(0)), lines.subList(1, lines.size()));
    }
}
