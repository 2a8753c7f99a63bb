package com.example.game.talk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import rgame.core.spi.AssetFile;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

final class DialogueBaker implements Baker<Dialogue> {
    @Override
    public String format() {
        return "com.example.dialogue";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public Optional<byte[]> bake(AssetFile file) throws IOException {
        List<String> lines = DialogueLoader.withoutComments(file.text());
        return Optional.of((String.join("\n", lines) + "\n").getBytes(UTF_8));
    }

    @Override
    public Dialogue load(ByteBuffer baked, int version, LoadContext context) throws IOException {
        return DialogueLoader.dialogueOf(UTF_8.decode(baked).toString().lines().toList(), context);
    }
}
