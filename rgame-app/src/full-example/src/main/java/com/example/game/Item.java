package com.example.game;

import com.example.game.talk.Dialogue;
import rgame.core.Handle;

public record Item(String name, int price, Handle<Dialogue> seller) {}
