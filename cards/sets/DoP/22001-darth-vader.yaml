- name: two dice removed at once cost one card
  turn: p2
  p1: {play: [Darth Vader (elite)], pool: [Darth Vader 2MD, Darth Vader 3MD]}
  p2: {hand: ["Jam = event cost 0; play: remove opponent.pool", 3x Filler]}
  steps:
    - p2: play Jam
  expect:
    p2: {hand: 2}

- name: three cards in hand mean one damage
  p1: {play: [Darth Vader]}
  p2: {hand: [3x Filler]}
  steps:
    - p1: use Darth Vader
  expect:
    Pawn2: damage 1

- name: none means two
  p1: {play: [Darth Vader]}
  steps:
    - p1: use Darth Vader
  expect:
    Pawn2: damage 2

- name: four are safe
  p1: {play: [Darth Vader]}
  p2: {hand: [4x Filler]}
  steps:
    - p1: use Darth Vader
  expect:
    Pawn2: damage 0

- name: a support that is damaged like a character can be the target
  p1: {play: [Darth Vader]}
  p2: {play: [Foe = character, Brute = 25011]}
  steps:
    - p1: [use Darth Vader, pick Brute]
  expect:
    Brute: damage 2

- name: an opponent with four cards cannot be chosen over one with fewer
  p1: {play: [Darth Vader]}
  p2: {hand: [4x Filler]}
  p3: {hand: [Filler]}
  steps:
    - p1: use Darth Vader
  expect:
    Pawn3: damage 1

- name: only the opponent who removes his die discards
  p1: {play: [V = 22001], pool: [V 2MD], hand: [Filler]}
  p2: {hand: [Filler]}
  p3: {play: [Wall = character; Guardian], hand: [2x Filler]}
  turn: p3
  steps:
    - p3: [activate Wall, pick V 2MD]
  expect: {p1: {hand: 1}, p2: {hand: 1}, p3: {hand: 1}}
