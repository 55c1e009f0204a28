- name: your claim earns a resource
  p1: {play: [P = character, Outmaneuver]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: claim
  expect:
    p1: {resources: 1}

- name: the opponent's does not
  turn: p2
  p1: {play: [P = character, Outmaneuver], pool: [1R]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p2: claim
  expect:
    p1: {resources: 0}

- name: played by the claim itself, it earns nothing
  source: the FAQ
  p1: {hand: [Outmaneuver], battlefield: Bay = 02153}
  p2: {pool: [1R]}
  steps:
    - p1: [claim, ability Bay]
  expect:
    Outmaneuver: in play
    p1: {resources: 0}
