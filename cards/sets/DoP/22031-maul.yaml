- name: only your first damage to your own side draws
  turn: p2
  p1: {play: [Maul], pool: [1RD, 2RD]}
  p2: {pool: [1MD]}
  steps:
    - p2: [resolve 1MD, pick Maul]
    - p1: [resolve 1RD, pick Maul, yes, resolve 2RD, pick Maul]
  expect:
    p1: {hand: 1}
    next: p2

- name: damage in the upkeep draws nothing
  p1: {play: [Maul, "Trap = support; after the upkeep begins: deal 1 to you.characters"]}
  steps:
    - p1: pass
    - p2: pass
  expect:
    Maul: damage 1
    round: 2

- name: a smaller hand counts too
  p1: {play: [Maul], hand: [Filler]}
  p2: {hand: [3x Filler]}
  steps:
    - p1: use Maul
  expect:
    Pawn2: damage 2

- name: four is the most
  p1: {play: [Maul], hand: [5x Filler]}
  steps:
    - p1: use Maul
  expect:
    Pawn2: damage 4

- name: the set-up adds the colour blue
  setup: true
  p1: {play: [Maul, Ace = character die 9R 9R 9R 9R 9R 9R]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    Maul: blue yellow

- name: damage in the set-up is not the action phase's first
  setup: true
  p1:
    play: [Maul, Ace = character die 9R 9R 9R 9R 9R 9R, "Oath = plot; after setup: deal 1 to you.characters yellow"]
    deck: ["Whip = event; play: deal 1 to you.characters yellow", 9x Filler]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, ability Oath, play Whip, yes]
  expect:
    p1: {hand: 5}

- name: a player who takes control has a first time of their own
  p1: {play: [Maul, Ace = character], pool: [1MD]}
  p2: {hand: ["Bribe = event; play: take control of opponent.characters yellow"], pool: [1RD, 2RD]}
  steps:
    - p1: [resolve 1MD, pick Maul, no]
    - p2: play Bribe
    - p1: pass
    - p2: [resolve 1RD, pick Maul, yes, resolve 2RD, pick Maul]
  expect:
    p2: {hand: 1}

- name: back from defeat, he is no longer blue
  setup: true
  p1:
    play: [Maul, Ace = character die 9R 9R 9R 9R 9R 9R]
    deck: ["Fall = event; play: defeat you.characters yellow", "Rise = event; play: put you.aside defeated into play", 8x Filler]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, play Fall]
    - p2: pass
    - p1: play Rise
  expect:
    Maul: in play yellow not blue

- name: an opponent's indirect damage draws nothing
  turn: p2
  p1: {play: ["22031"]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
  expect: {Maul: damage 2, p1: {hand: 0}, next: p1}

- name: damage to two of your characters at once draws one card
  p1: {play: ["22031", A = character], hand: ["20047"]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Crash Landing, 1 to Maul, yes]
  expect: {p1: {hand: 1}, A: damage 1, next: p2}

- name: a die's indirect cost counts
  p1: {play: ["22031"], pool: [Maul 2Dci1]}
  steps:
    - p1: [resolve Maul 2Dci1, yes]
  expect: {p1: {hand: 1}, next: p2}

- name: Guardian's damage is yours, even if a shield blocks it
  p1: {play: ["22031", A = character die 1R 1R 1R 1R 1R 1R; Guardian (shields 2)]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate A, pick 2RD, yes]
  expect: {p1: {hand: 1}}

- name: an opponent whose hand is as large as yours cannot be picked to avoid the damage
  p1: {play: [It = 22031], hand: [Filler]}
  p2: {hand: [Filler]}
  p3: {hand: [3x Filler]}
  steps:
    - p1: use It
  expect: {Pawn2: damage 0, Pawn3: damage 2, next: p2}

- name: damage that an opponent forces you to deal counts
  turn: p2
  p1: {play: [It = 22031]}
  p2: {play: [Foe = 02011], pool: [Foe 1R]}
  steps:
    - p2: resolve Foe 1R
    - p1: "yes"
  expect: {It: damage 2, p1: {hand: 1}}
