- name: the last defeat ends the game at once
  source: Part 5, Winning the game
  p1: {pool: [2RD, 1RD]}
  p2: {play: [Bo = character (damage 8), "Will = support; after you.characters is defeated: deal 10 to characters"]}
  steps:
    - p1: [resolve 2RD, pick Bo]
  expect:
    winner: p1
    ending: defeat
    Pawn1: damage 0

- name: the rest of an effect is lost when the game ends
  source: Part 5, Winning the game
  p1: {hand: [Bomb = made1]}
  script: |
    card made1 "Bomb"
      event
      play:
        deal 10 to opponent.characters
        deal 10 to you.characters
  steps:
    - p1: play Bomb
  expect:
    winner: p1
    Pawn1: damage 0

- name: a player loses by defeating their own last character
  source: Part 5, Winning the game
  p1: {play: [Ace = character (damage 9)], pool: [2RD]}
  steps:
    - p1: [resolve 2RD, pick Ace]
  expect:
    winner: p2

- name: a last character that changes hands loses the game
  source: Part 5, Winning the game
  p1: {hand: ["Lure = event; play: take control of opponent.characters"]}
  steps:
    - p1: play Lure
  expect:
    winner: p1

- name: when both teams fall together the battlefield decides
  source: Part 5, Winning the game
  p1: {hand: ["Bomb = event; play: deal 10 to characters"]}
  p2: {controls: true}
  steps:
    - p1: play Bomb
  expect:
    winner: p2
    ending: defeat

- name: having no cards loses only when the round ends
  source: Part 5, Winning the game
  p1: {deck: []}
  steps:
    - p1: activate Pawn1
    - p2: pass
    - p1: pass
  expect:
    winner: p2
    ending: deck_out

- name: one card in hand is enough
  source: Part 5, Winning the game
  p1: {deck: [], hand: [Filler]}
  steps:
    - p1: pass
    - p2: pass
    - p1: done
  expect:
    round: 2
    next: p1

- name: discarding the last card in the upkeep loses
  source: Part 5, Winning the game
  p1: {deck: [], hand: [Filler]}
  steps:
    - p1: pass
    - p2: pass
    - p1: pick Filler
  expect:
    winner: p2
    ending: deck_out

- name: when both run out of cards the battlefield decides
  source: Part 5, Winning the game
  p1: {deck: []}
  p2: {deck: []}
  steps:
    - p1: pass
    - p2: claim
    - p1: pass
  expect:
    winner: p2
    ending: deck_out
