- name: the opponent cannot copy your action on their next turn, but can on the one after
  p1: {play: [Running Interference], pool: [1R]}
  p2: {pool: [2R], hand: [Trick = event cost 0]}
  steps:
    - p1: [resolve 1R, yes]
    - lacks: [resolve 2R]
    - p2: play Trick
    - p1: pass
    - has: [resolve 2R]
  expect:
    Running Interference: in aside

- name: it can be kept for later, and ignores passes and the opponent's actions
  p1: {play: [Running Interference], pool: [1R]}
  p2: {pool: [2R]}
  steps:
    - p1: [resolve 1R, no]
    - p2: resolve 2R
    - p1: pass
  expect:
    Running Interference: in play
    next: p2

- name: the ban covers extra actions in that turn
  p1: {play: [Running Interference], pool: [1R]}
  p2: {pool: [2R], hand: [Trick = event cost 0; Ambush]}
  steps:
    - p1: [resolve 1R, yes]
    - p2: play Trick
    - lacks: [resolve 2R]
  expect:
    next: p2 extra

- name: a pass uses up the ban
  source: its clarification
  p1: {play: [Running Interference], pool: [1R, 1Dr]}
  p2: {pool: [2R]}
  steps:
    - p1: [resolve 1R, yes]
    - p2: pass
    - p1: resolve 1Dr
    - has: [resolve 2R]

- name: an event that resolves a die counts as playing a card
  source: its clarification
  p1: {play: [Running Interference], pool: [1R], hand: ["Rush = event cost 0; play: resolve one of you.pool"]}
  p2: {pool: [2R], hand: [Trick = event cost 0]}
  steps:
    - p1: [play Rush, yes]
    - has: [resolve 2R]
    - lacks: [play Trick]

- name: two copies can bar two kinds of action in one turn
  p1: {play: [2x Running Interference], pool: [1R], hand: [Trick = event cost 0; Ambush]}
  p2: {pool: [2R], hand: [Ruse = event cost 0]}
  steps:
    - p1: [play Trick, ability Running Interference, yes, no, resolve 1R, yes, ability Running Interference]
    - offers: [pass, claim, activate Pawn2, reroll with Ruse]

- name: playing it is an action that it can answer
  p1: {hand: [Running Interference]}
  p2: {hand: [Ruse = event cost 0]}
  steps:
    - p1: [play Running Interference, yes]
    - lacks: [play Ruse]

- name: it can forbid activating
  p1: {play: [Running Interference]}
  p2: {pool: [2R]}
  steps:
    - p1: [activate Pawn1, yes]
    - lacks: [activate Pawn2]
    - has: [claim]

- name: an action granted to the opponent during your turn is not barred
  p1: {play: [Running Interference], hand: ["Bait = event cost 0; play: by opponent: gain 1 action"]}
  p2: {hand: [Trick = event cost 0, Ruse = event cost 0]}
  steps:
    - p1: [play Bait, yes]
    - p2: play Trick
    - lacks: [play Ruse]
  expect:
    next: p2

- name: one copy can be kept while the other is used
  p1: {play: [2x Running Interference], pool: [1R]}
  p2: {pool: [2R]}
  steps:
    - p1: [resolve 1R, ability Running Interference, no, yes]
    - lacks: [resolve 2R]

- name: nor is one granted during a third player's turn
  p1: {play: [Running Interference], hand: [Feint = event cost 0]}
  p2: {hand: ["Bait = event cost 0; play: by opponent: gain 1 action"]}
  p3: {hand: [Trick = event cost 0, Ruse = event cost 0]}
  steps:
    - p1: [play Feint, yes, pick p3]
    - p2: [play Bait, pick p3]
    - p3: play Trick
    - lacks: [play Ruse]
  expect:
    next: p3

- name: used ahead of the round's first turn, it binds that turn
  p1: {play: [Delay = 12125 (resources 1), It = 03115], deck: [Filler]}
  p2: {controls: true}
  passes: 1
  steps:
    - p1: [pass, activate Pawn1, yes, pass]
    - lacks: [activate Pawn2]
    - has: [claim]

- name: it can forbid card actions, power actions included
  p1: {play: [It = 03115, "Well = support; action: gain 1 resource"]}
  p2: {play: [Tarkin = 05012, "Mine = support; action: gain 1 resource"]}
  steps:
    - p1: [use Well, "yes"]
    - offers: [pass, claim, activate Tarkin]
