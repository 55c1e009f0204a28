# Which deck is best? Everyone plays everyone. A folder of lists works here too.
kind: league
decks: [kylo-ren, rey, gs-villain, gs-hero]
games: 2000
