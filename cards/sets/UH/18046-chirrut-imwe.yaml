- name: blue abilities cannot be played on him
  p1: {play: [Monk = 18046], hand: [A = blue upgrade ability, B = blue upgrade weapon, C = red upgrade ability]}
  steps:
    - has: [play B, play C]
    - lacks: [play A]

- name: a blank character die turns to a value of one
  p1: {play: [Monk = 18046], pool: [Monk -, upgrade -]}
  steps:
    - p1: use Monk
    - offers: [side 1RD, side 1R]

- name: with Baze it turns to any side
  script: |
    card X1 "Baze Malbus"
      character
      health 10
  p1: {play: [Monk = 18046, X1], pool: [Monk -]}
  steps:
    - p1: [use Monk, side +3MD]
  expect: {p1: {pool: [Monk +3MD]}}

- name: a modifier of one is a side of value one, and an opposing Baze is no help
  p1: {play: [Chirrut = 18046, Mate = character die +1MD 1R 2RD Sp - -], pool: [Mate -]}
  p2: {play: [Baze Malbus]}
  steps:
    - p1: use Chirrut
    - offers: [side +1MD, side 1R]

- name: a side's value allows for what increases it
  p1: {play: [Chirrut = 18046, Jinn = 08058 (shields 2)], pool: [Jinn -]}
  steps:
    - p1: use Chirrut
  expect: {p1: {pool: [Jinn -]}, next: p2}
