- name: it arrives with two resources, and the elite Snoke comes back hurt
  p1: {play: [Lord = 21005A (elite damage 10), Monk = blue character]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Lord]
    - expect: {Lord: resources 2}
    - p1: pass
    - p2: pass
    - expect: {Lord: support resources 1}
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
  expect: {Lord: character elite dice 2 damage 5 titled Snoke}

- name: with its last resource it flips
  p1: {play: [Lab = 21005B (resources 1), Monk = blue character]}
  steps:
    - p1: pass
    - p2: pass
  expect: {Lab: character damage 5 titled Snoke}

- name: put into play, it has two resources
  p1: {aside: [Sith Citadel Laboratory], hand: ["Build = event; play: put you.aside into play"]}
  steps:
    - p1: play Build
  expect: {Sith Citadel Laboratory: resources 2}

- name: with two resources it only loses one
  p1: {play: [A = character, Lab = 21005B (resources 2)]}
  steps:
    - p1: pass
    - p2: pass
  expect: {Lab: support resources 1 damage 0}
