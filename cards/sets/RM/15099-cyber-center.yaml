- name: it heals one, and the upkeep draws a sixth card
  p1: {play: [A = character (damage 2)], battlefield: Cyber Center}
  steps:
    - p1: [claim, ability Cyber Center, pick A]
    - p2: pass
  expect: {A: damage 1, p1: {hand: 6}, p2: {hand: 5}, round: 2}
