- name: an event at 3 gives another action
  p1: {battlefield: Port District, hand: [Big = event cost 3, Filler], resources: 3, pool: [1R]}
  steps:
    - p1: play Big
  expect: {next: p1 extra}

- name: a support at 4 has the keyword itself
  p1: {battlefield: Port District, play: [Han = 01046], hand: [Big = support cost 4], resources: 4}
  steps:
    - p1: [play Big, yes]
  expect: {Han: shields 1, next: p1 extra}

- name: a cheaper card gives none
  p1: {battlefield: Port District, hand: [Small = event cost 2], resources: 3}
  steps:
    - p1: play Small
  expect: {next: p2}

- name: an opponent's card gives none
  p1: {battlefield: Port District}
  p2: {hand: [Big = event cost 3], resources: 3}
  turn: p2
  steps:
    - p2: play Big
  expect: {next: p1}

- name: a cost lowered by replacing gives none
  source: Rules Reference, clarification of Port District
  p1: {battlefield: Port District, play: [Old = upgrade cost 1 (on Pawn1)], hand: [Big = upgrade cost 3], resources: 3}
  steps:
    - p1: [play Big, pick Old]
  expect: {next: p2}

- name: a card played for free gives none
  source: Rules Reference, clarification of Port District
  p1: {battlefield: Port District, hand: ["Gift = event cost 0; play: play you.hand support for free", Big = support cost 3]}
  steps:
    - p1: play Gift
  expect: {Big: in play, next: p2}

- name: a card that has the keyword gives one action only
  p1: {battlefield: Port District, hand: [Big = event cost 3; Ambush], resources: 3, pool: [1R]}
  steps:
    - p1: [play Big, resolve 1R]
  expect: {next: p2}

- name: a cost raised to 3 gives another action
  p1: {battlefield: Port District, hand: [Small = event cost 2, Filler], resources: 3, pool: [1R]}
  p2: {play: [Pawn2 = character, "Tax = support; ongoing: any card event gets +1 cost"]}
  steps:
    - p1: play Small
  expect: {p1: {resources: 0}, next: p1 extra}
