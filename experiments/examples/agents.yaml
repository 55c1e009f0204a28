# Which agent is best? Each plays the same deck.
kind: league
decks: [rey]
agents: [random, simple, heuristic]
games: 2000
