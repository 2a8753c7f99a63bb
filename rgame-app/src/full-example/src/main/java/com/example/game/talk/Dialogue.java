package com.example.game.talk;

import java.util.List;
import rgame.assets.image.Image;
import rgame.core.Handle;

public record Dialogue(Handle<Image> portrait, List<String> lines) {}
