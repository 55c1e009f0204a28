- name: the higher bidder takes that much and may play a card for nothing
  p1: {hand: [Barter With Blood, Barge = support cost 6], resources: 2}
  p2: {hand: [Tank = support cost 5]}
  steps:
    - p1: [play Barter With Blood, number 4]
    - p2: number 3
    - p1: yes
  expect:
    Pawn1: damage 4
    Pawn2: damage 0
    Barge: in play
    Tank: in hand
    next: p2

- name: the opponent can win, spread the damage, and decline the card
  p1: {hand: [Barter With Blood, Barge = support cost 6], resources: 2}
  p2: {play: [Foe = character, Thug = character], hand: [Tank = support cost 5]}
  steps:
    - p1: [play Barter With Blood, number 1]
    - p2: [number 3, 1 to Foe, no]
  expect:
    Foe: damage 1
    Thug: damage 2
    Pawn1: damage 0
    Barge: in hand
    Tank: in hand

- name: a tie hurts and rewards both
  p1: {hand: [Barter With Blood, Barge = support cost 6], resources: 2}
  p2: {hand: [Tank = support cost 5]}
  steps:
    - p1: [play Barter With Blood, number 2]
    - p2: number 2
    - p1: yes
    - p2: yes
  expect:
    Pawn1: damage 2
    Pawn2: damage 2
    Barge: in play controller p1
    Tank: in play controller p2

- name: a tie at nothing costs nothing
  p1: {hand: [Barter With Blood, Barge = support cost 6], resources: 2}
  p2: {hand: [Tank = support cost 5]}
  steps:
    - p1: [play Barter With Blood, number 0]
    - p2: number 0
    - p1: yes
    - p2: yes
  expect:
    Pawn1: damage 0
    Barge: in play
    Tank: in play

- name: the damage comes from the player of the event
  source: its clarification
  p1: {play: ["Tally = support cost 1; after any card character is dealt damage by you: gain 1 resource"], hand: [Barter With Blood], resources: 2}
  steps:
    - p1: [play Barter With Blood, number 0]
    - p2: number 2
  expect:
    Pawn2: damage 2
    p1: {resources: 1}

- name: a fatal bid loses before any card is played
  p1: {hand: [Barter With Blood, Barge = support cost 6], resources: 2}
  steps:
    - p1: [play Barter With Blood, number 10]
    - p2: number 0
  expect:
    winner: p2

- name: a tie that fells the opponent's last character wins
  p1: {play: [Ace = character (damage 8), Mate = character], hand: [Barter With Blood], resources: 2}
  p2: {play: [Foe = character (damage 8)]}
  steps:
    - p1: [play Barter With Blood, number 2]
    - p2: number 2
    - p1: 2 to Ace
  expect:
    winner: p1

- name: of three players the two who tie are hurt, and shields block
  p1: {hand: [Barter With Blood, Barge = support cost 6], resources: 2}
  p2: {play: [B = character (shields 1)]}
  p3: {hand: [Tank = support cost 5]}
  steps:
    - p1: [play Barter With Blood, number 1]
    - p2: number 3
    - p3: [number 3, yes]
  expect: {Pawn1: damage 0, B: damage 2, Pawn3: damage 3, Tank: in play, Barge: in hand}
