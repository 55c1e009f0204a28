- name: your characters ready, and you lose when the actions end, ahead of an empty deck
  p1: {play: [2x Grunt = character (exhausted), Jet = support (exhausted)], hand: [Final Moment], resources: 4}
  p2: {play: [Foe = character (exhausted)], deck: []}
  steps:
    - p1: play Final Moment
    - expect: {Grunt: ready, Grunt/2: ready, Jet: exhausted, Foe: exhausted}
    - p2: pass
    - p1: pass
  expect:
    winner: p2
    ending: card
    round: 1

- name: winning first still wins
  p1: {hand: [Final Moment], resources: 4, pool: [2RD]}
  p2: {play: [Foe = character (damage 8)]}
  steps:
    - p1: play Final Moment
    - p2: pass
    - p1: [resolve 2RD, pick Foe]
  expect:
    winner: p1

- name: a card that ends the phase brings the loss too
  p1: {hand: [Final Moment], resources: 4}
  p2: {hand: ["Flee = event cost 0; play: end the action phase"]}
  steps:
    - p1: play Final Moment
    - p2: play Flee
  expect:
    winner: p2

- name: among three players only its player is out
  p1: {hand: [Final Moment], resources: 4}
  p3: {}
  steps:
    - p1: play Final Moment
    - p2: pass
    - p3: pass
    - p1: pass
  expect:
    p1: {eliminated: true}
    p2: {eliminated: false}
    round: 2

- name: if both players play it, the one whose effect resolves first loses
  p1: {play: [A = character (exhausted), Tank = support (exhausted)], hand: [Final Moment, Filler], resources: 4, pool: [1R]}
  p2: {hand: [Final Moment], resources: 4, pool: [1Sh]}
  steps:
    - p1: play Final Moment
    - expect: {A: ready, Tank: exhausted}
    - p2: play Final Moment
    - p1: pass
    - p2: pass
    - p1: pick p2
  expect: {winner: p1}
