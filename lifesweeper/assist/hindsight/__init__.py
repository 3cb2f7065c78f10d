"""The review of a game: where its moves went, without blame for what could not be known."""
