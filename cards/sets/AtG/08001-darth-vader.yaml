- name: a discard brings back the dice removed on the opponent's turn
  turn: p2
  luck: [3MD]
  p1: {play: [Darth Vader (elite)], pool: [Darth Vader 2MD], hand: [Filler]}
  p2: {hand: ["Jam = event; play: remove dice"]}
  steps:
    - p2: play Jam
    - p1: use Darth Vader
  expect: {p1: {pool: [Darth Vader 3MD], hand: []}}

- name: with none removed nothing is paid
  p1: {play: [Darth Vader], hand: [Filler]}
  steps:
    - p1: use Darth Vader
  expect: {p1: {pool: [], hand: 1}}

- name: in the middle of an opponent's turn, their last turn is the one before
  turn: p2
  p1: {play: [It = 08001], pool: [It 2MD, 1R], hand: [Filler]}
  p2: {hand: ["Jam = event; play: remove dice character", Retreat], resources: 2}
  luck: [3MD]
  steps:
    - p2: play Jam
    - p1: resolve 1R
    - p2: play Retreat
    - p1: use It
  expect: {p1: {discard: 1}}

- name: a die removed in the round before stays out
  turn: p2
  p1: {play: [It = 08001], pool: [It 2MD], hand: [Filler]}
  p2: {hand: ["Jam = event; play: remove dice character"], play: [Pawn = character, Late]}
  script: |
    card X1 "Late"
      support
      after any die is removed: end the action phase
  steps:
    - p2: play Jam
    - p1: [done, use It]
  expect: {round: 2, p1: {pool: 0, discard: 0}}

- name: only the die that was removed comes back, not his upgrade's
  turn: p2
  p1: {play: [It = 08001 (elite), Axe = upgrade die 1MD 2RD 1Sh 1R 3ID - (on It)], pool: [It 2MD, Axe 1MD], hand: [Filler]}
  p2: {hand: ["Jam = event; play: remove dice"]}
  luck: [It 2R]
  steps:
    - p2: play Jam
    - p1: use It
  expect: {p1: {pool: [It 2R]}}

- name: a die held on another card stays there
  turn: p2
  p1: {play: [It = 08001], pool: [It 2MD], hand: [Filler]}
  p2: {hand: [Prized Possession], resources: 4}
  steps:
    - p2: [play Prized Possession, "yes"]
    - p1: use It
  expect: {p1: {pool: []}}

- name: an opponent who has claimed still has turns
  turn: p2
  p1: {play: [It = 08001], pool: [It 2MD, 1R], hand: [Filler]}
  p2: {battlefield: "Field = battlefield; claim: remove dice character"}
  steps:
    - p2: [claim, ability Field]
    - p1: [resolve 1R, use It]
  expect: {p1: {pool: [], hand: 1}}
