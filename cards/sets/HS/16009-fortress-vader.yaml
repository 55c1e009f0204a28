- name: a sith renews every hand
  p1: {play: [Lord = character sith], hand: [Fortress Vader], resources: 2}
  p2: {hand: [2x Filler]}
  steps:
    - p1: play Fortress Vader
  expect: {p1: {hand: 5, deck: 5}, p2: {hand: 5, deck: 7}}

- name: without a sith the hands stay, and the action only draws
  p1: {hand: [Fortress Vader], resources: 2}
  steps:
    - p1: play Fortress Vader
    - p2: pass
    - p1: use Fortress Vader
  expect: {p1: {hand: 1, resources: 0}, p2: {hand: 0}, Fortress Vader: exhausted}

- name: an opposing blank pays
  p1: {play: [Fortress Vader]}
  p2: {pool: ["-"]}
  steps:
    - p1: use Fortress Vader
  expect: {p1: {hand: 1, resources: 1}}

- name: no card drawn means no pay
  p1: {play: [Fortress Vader], deck: []}
  p2: {pool: ["-"]}
  steps:
    - p1: use Fortress Vader
  expect: {p1: {resources: 0}}

- name: an empty hand is filled and a large one shrinks, for each of three players
  p1: {play: [A = character sith], hand: [Fortress Vader], resources: 2}
  p2: {hand: [7x Filler]}
  p3: {hand: [Filler], deck: [2x Filler]}
  steps:
    - p1: play Fortress Vader
  expect: {p1: {hand: 5, deck: 5}, p2: {hand: 5, deck: 12}, p3: {hand: 3, deck: 0}}
