- name: a forced draw resolves a die for one more, once a round
  p1: {play: [Greef Karga], pool: [2R, 1Sh]}
  p2: {play: [Foe = character (charm 1)], hand: ["Study = event; play: draw 2"]}
  steps:
    - p1: [use Greef Karga, yes, resolve 2R]
    - p2: play Study
  expect: {Foe: charm 0, p1: {resources: 3}, p2: {hand: 3}, next: p1}

- name: your own draw does not count
  p1: {play: [Greef Karga (charm 1)], pool: [2R]}
  steps:
    - p1: use Greef Karga
  expect: {p1: {hand: 1}, next: p2}

- name: activating may charm a character
  p1: {play: [Greef Karga]}
  steps:
    - p1: [activate Greef Karga, yes, pick Pawn2]
  expect: {Pawn2: charm 1}

- name: after a change of controller, the new opponent has a first draw too
  p1: {play: [P = character, It = 24057], hand: ["Read = event cost 0; play: draw 1"]}
  p2: {hand: ["Study = event cost 0; play: draw 1", "Turn = event cost 0; play: take control of opponent.characters unique"], pool: [1R]}
  turn: p2
  steps:
    - p2: play Study
    - p1: pass
    - p2: play Turn
    - p1: play Read
    - p2: yes
  expect: {p2: {resources: 2}}

- name: two cards drawn at once resolve only one die
  turn: p2
  p1: {play: [It = 24057], pool: [1R, 2R]}
  p2: {hand: ["Study = event; play: draw 2"]}
  steps:
    - p2: play Study
    - p1: [yes, resolve 1R]
  expect: {p1: {resources: 2, pool: [2R]}, next: p1}
