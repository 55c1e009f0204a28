- name: a player who passed may act again
  source: Part 5, Passing
  steps:
    - p1: pass
    - p2: activate Pawn2
    - p1: activate Pawn1
    - p2: pass
  expect:
    round: 1
    next: p1

- name: "two passes in a row end the phase, and the battlefield's controller opens the next"
  source: Part 5, Passing
  p2: {controls: true}
  steps:
    - p1: pass
    - p2: pass
  expect:
    round: 2
    next: p2

- name: an action that changes nothing is a pass under arh
  source: Part 5, Passing
  rules: arh
  p1: {play: ["Medic = support; action: remove opponents.pool"]}
  passes: 1
  steps:
    - p1: use Medic
  expect:
    round: 2

- name: an action that changes nothing is a pass under ffg-launch
  source: Part 5, Passing
  rules: ffg-launch
  p1: {play: ["Medic = support; action: remove opponents.pool"]}
  passes: 1
  steps:
    - p1: use Medic
  expect:
    round: 2

- name: an action that changes nothing is a pass under ffg-revised
  source: Part 5, Passing
  rules: ffg-revised
  p1: {play: ["Medic = support; action: remove opponents.pool"]}
  passes: 1
  steps:
    - p1: use Medic
  expect:
    round: 2

- name: "healing the unhurt changes nothing, so it is a pass"
  source: Part 5, Passing
  p1: {play: ["Medic = support; action: heal 1 from you.characters"]}
  passes: 1
  steps:
    - p1: use Medic
  expect:
    round: 2

- name: "shielding a character at its limit changes nothing, so it is a pass"
  source: Part 5, Passing
  p1: {play: [Ace = character (shields 3), "Medic = support; action: give 1 shield to you.characters"]}
  passes: 1
  steps:
    - p1: use Medic
  expect:
    round: 2

- name: "gaining no resources changes nothing, so it is a pass"
  source: Part 5, Passing
  p1: {play: ["Bank = support; action: gain count dice resources"]}
  passes: 1
  steps:
    - p1: use Bank
  expect:
    round: 2

- name: "taking resources from a player with none changes nothing, so it is a pass"
  source: Part 5, Passing
  p1: {play: ["Thief = support; action: take 1 resource from opponent"]}
  passes: 1
  steps:
    - p1: use Thief
  expect:
    round: 2

- name: declining all that an action offers is a pass
  source: Part 5, Passing
  p1: {play: ["Bank = support; action: may gain 1 resource"]}
  passes: 1
  steps:
    - p1: [use Bank, no]
  expect:
    round: 2

- name: "exhausting the card is a change, so it is no pass"
  source: Part 5, Passing
  p1: {play: [Medic = made1]}
  passes: 1
  script: |
    card made1 "Medic"
      support
      action:
        pay exhaust self
        remove opponents.pool
  steps:
    - p1: use Medic
  expect:
    round: 1
    next: p2

- name: "spending a power action is a change, so it is no pass"
  source: Part 5, Passing
  p1: {play: ["Medic = support; power action: remove opponents.pool"]}
  passes: 1
  steps:
    - p1: use Medic
  expect:
    round: 1
    next: p2

- name: an event with no effect is still played
  source: Part 5, Passing
  p1: {hand: ["Jam = event cost 1; play: remove one of opponent.pool"], resources: 1}
  passes: 1
  steps:
    - p1: play Jam
  expect:
    round: 1
    next: p2
    p1: {resources: 0, discard: [Jam]}
