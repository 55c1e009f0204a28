- name: a die about to go blank is removed
  p1: {play: [Force Choke (on Pawn1)], hand: ["Twist = event; play: turn dice"]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Twist, side -, yes]
  expect: {Force Choke: exhausted, p2: {pool: []}}

- name: declined, it goes blank
  p1: {play: [Force Choke (on Pawn1)], hand: ["Twist = event; play: turn dice"]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Twist, side -, no]
  expect: {Force Choke: ready, p2: {pool: ["-"]}}

- name: another side is left alone
  p1: {play: [Force Choke (on Pawn1)], hand: ["Twist = event; play: turn dice"]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Twist, side 1R]
  expect: {p2: {pool: [1R]}, next: p2}

- name: it needs a blue host
  p1: {play: [Hero = blue character, Ally = red character], hand: [Force Choke], resources: 3}
  steps:
    - p1: play Force Choke
  expect: {Force Choke: on Hero}

- name: a die that cannot be removed is turned as usual
  p1: {play: [Monk = blue character, It = 24015 (on Monk)], hand: ["Jinx = event cost 0; play: turn one of opponent.pool to showing blank"]}
  p2: {play: ["Wall = support; ongoing: you.pool cannot be removed"], pool: [2RD]}
  steps:
    - p1: play Jinx
  expect: {It: ready, p2: {pool: ["-"]}}

- name: an opponent's own focus to a blank can be caught
  turn: p2
  p1: {play: [A = blue character, It = 24015 (on A)]}
  p2: {pool: [1F, Big = 3MD]}
  steps:
    - p2: [resolve 1F, pick Big 3MD, side -]
    - p1: yes
  expect: {It: exhausted, p2: {pool: []}}
