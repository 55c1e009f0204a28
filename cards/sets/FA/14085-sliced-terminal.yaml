- name: a paid support is lost and another comes free
  p1: {play: [A = character, It = 14085]}
  p2: {hand: [Tank = support cost 2, Ship = support cost 5], resources: 2}
  turn: p2
  steps:
    - p2: [play Tank]
    - p1: ["yes"]
    - p2: ["yes"]
  expect: {It: in discard, Tank: in discard, Ship: in play, p2: {resources: 0}}

- name: an event does nothing
  p1: {play: [A = character, It = 14085]}
  p2: {hand: ["Loot = event; play: gain 3 resources"]}
  turn: p2
  steps:
    - p2: [play Loot]
    - p1: ["yes"]
  expect: {Loot: in discard, p2: {resources: 0}}

- name: your own cards pass
  p1: {play: [A = character, It = 14085], hand: [Tank = support]}
  steps:
    - p1: [play Tank]
  expect: {Tank: in play, next: p2}

- name: an event that is discarded before it resolves gives no Ambush action
  source: Part 7, Ambush
  p1: {hand: [Dash = event cost 0; Ambush]}
  p2: {play: [Pawn2 = character, It = 14085]}
  steps:
    - p1: play Dash
    - p2: "yes"
  expect: {It: in discard, next: p2}

- name: the opponent's free card may be declined, and the lost one triggers nothing of its own
  p1: {play: [A = character, It = 14085]}
  p2: {play: [Foe = blue character], hand: [Form = 12114, Ship = support cost 5], resources: 4}
  turn: p2
  steps:
    - p2: play Form
    - p1: "yes"
    - p2: "no"
  expect: {Form: in discard, Ship: in hand, p2: {resources: 0, pool: []}, next: p1}
