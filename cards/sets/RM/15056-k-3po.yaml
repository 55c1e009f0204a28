- name: an opposing claim brings it back at its cost
  p1: {discard: [It = 15056], resources: 1, battlefield: Field = battlefield}
  turn: p2
  steps:
    - p2: [claim]
    - p1: ["yes"]
  expect: {It: in play, p1: {resources: 0}}

- name: its own side's claim does not
  p1: {discard: [It = 15056], resources: 1, battlefield: Field = battlefield}
  steps:
    - p1: [claim]
  expect: {It: in discard, next: p2}

- name: it repeats a spent power action
  p1: {play: [A = character, It = 15056], battlefield: "Field = battlefield; power action: gain 1 resource"}
  steps:
    - p1: [use Field]
    - p2: [pass]
    - p1: [use It, ability Field]
  expect: {It: in discard, p1: {resources: 2}}

- name: it stays away if the claim takes it from the discard pile
  p1: {discard: [It = 15056], resources: 1, battlefield: "Field = battlefield; claim: set aside opponents.discard"}
  turn: p2
  steps:
    - p2: [claim, ability Field]
  expect: {p1: {aside: [It], resources: 1}, next: p1}

- name: taken from play while its action waits, it cannot pay
  script: |
    card T1 "Order"
      plot
      action:
        waiting = you.supports + you.upgrades
        use the action or power action of waiting
        set aside waiting
  p1: {play: [It = 15056, Order]}
  steps:
    - p1: use Order
  expect: {It: in aside, next: p2}

- name: it uses the claim of an opponent's battlefield without claiming it
  p1: {play: [A = character, It = 15056]}
  p2: {battlefield: "Field = battlefield; claim: gain 2 resources"}
  steps:
    - p1: [use It, ability Field]
  expect: {It: in discard, battlefield: p2, p1: {resources: 2, claimed: false}, p2: {resources: 0}}
