- name: your first damage to a yellow character of yours gains a resource
  p1: {play: [Qi'ra, Ace = red character], pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: [resolve 1RD, pick Ace, resolve 2RD, pick Qi'ra, resolve 3RD, pick Qi'ra]
  expect:
    p1: {resources: 1}

- name: a charm becomes a damage
  p1: {play: [Qi'ra]}
  steps:
    - p1: [activate Qi'ra, yes, pick Pawn2]
    - p2: pass
    - p1: use Qi'ra
  expect:
    Pawn2: damage 1 charm 0
    p1: {resources: 0}

- name: damage in the set-up is not the action phase's first
  setup: true
  p1:
    play: [Qi'ra, Ace = character die 9R 9R 9R 9R 9R 9R, "Oath = plot; after setup: deal 1 to you.characters yellow"]
    deck: ["Whip = event; play: deal 1 to you.characters yellow", 9x Filler]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, play Whip]
  expect:
    p1: {resources: 3}

- name: a player who takes control has a first time of their own
  p1: {play: [Qi'ra, Ace = character], pool: [1MD]}
  p2: {hand: ["Bribe = event; play: take control of opponent.characters yellow"], pool: [1RD, 2RD]}
  steps:
    - p1: [resolve 1MD, pick Qi'ra]
    - p2: play Bribe
    - p1: pass
    - p2: [resolve 1RD, pick Qi'ra, resolve 2RD, pick Qi'ra]
  expect:
    p2: {resources: 1}

- name: damage that an opponent forces you to deal counts
  turn: p2
  p1: {play: [It = 22032]}
  p2: {play: [Foe = 02011], pool: [Foe 1R]}
  steps:
    - p2: resolve Foe 1R
  expect: {It: damage 2, p1: {resources: 1}}

- name: damage that a shield blocks still gains the resource
  p1: {play: [It = 22032 (shields 1 charm 1)]}
  steps:
    - p1: use It
  expect: {It: damage 0 shields 0 charm 0, p1: {resources: 1}}

- name: damage to two of your yellow characters at once gains one resource
  p1: {play: [It = 22032, A = yellow character], pool: [3MDi2]}
  steps:
    - p1: [resolve 3MDi2, 1 to It, pick Pawn2]
  expect: {It: damage 1, A: damage 1, p1: {resources: 1}}
