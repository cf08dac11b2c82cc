"""What a game's disputes are made of: facts to ask for, and a hearing in which the engine rules."""
