- name: it heals one, and the upkeep draws a sixth card
  p1: {play: [A = character (damage 2)], battlefield: Cyber Center}
  steps:
    - p1: [claim, ability Cyber Center, pick A]
    - p2: pass
  expect: {A: damage 1, p1: {hand: 6}, p2: {hand: 5}, round: 2}

- name: the hand size is back to five a round later
  p1: {battlefield: "15099", deck: [20x Filler]}
  steps:
    - p1: [claim, ability Cyber Center, pick Pawn1]
    - p2: pass
    - expect: {round: 2, p1: {hand: 6}, p2: {hand: 5}}
    - p1: pass
    - p2: pass
    - p1: [pick Filler, done]
    - p2: done
  expect:
    round: 3
    p1: {hand: 5}
