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

- name: two copies earn two, also when the battlefield changes hands
  p1: {play: [2x Outmaneuver]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [claim, ability Outmaneuver]
  expect: {p1: {resources: 2}, battlefield: p1}

- name: in Alliances, the first and the second claim each earn one
  alliances: true
  p1: {battlefield: Field = battlefield, play: [A = character, Outmaneuver], aside: []}
  p2: {aside: [Hill = battlefield]}
  p3: {play: [C = character, Outmaneuver], aside: [Cave = battlefield]}
  p4: {aside: [Lake = battlefield]}
  steps:
    - p1: [claim, pick Hill]
    - p3: [claim, pick Cave]
  expect: {p1: {resources: 1}, p3: {resources: 1}}
