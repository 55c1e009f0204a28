- name: a Jedi and a Sith give everything
  p1: {play: [A = character jedi, B = character sith, C = character apprentice], hand: [It = 14064], resources: 1}
  steps:
    - p1: [play It]
    - offers: [number 0, number 1, number 2]
    - p1: [number 2, pick Pawn2]
  expect: {p1: {hand: 2, resources: 1}, Pawn2: damage 1}

- name: an apprentice only draws
  p1: {play: [C = character apprentice], hand: [It = 14064], resources: 1}
  steps:
    - p1: [play It, number 1]
  expect: {p1: {hand: 1, resources: 0}, next: p2}

- name: a character with two of the subtypes is spotted once for the cards
  p1: {play: [A = character jedi apprentice], hand: [Force Affinity], resources: 1}
  steps:
    - p1: play Force Affinity
    - offers: [number 0, number 1]
    - p1: number 1
  expect: {p1: {hand: 1, resources: 1}}

- name: in an FFG edition, a Sith who is not spotted spoils the whole card
  rules: ffg-revised
  p1: {play: [A = character jedi], hand: [Force Affinity], resources: 1}
  steps:
    - p1: play Force Affinity
  expect: {p1: {hand: 0, resources: 0}, next: p2}

- name: a Jedi support pays a resource but draws nothing
  p1: {play: [A = character, S = support jedi], hand: [It = 14064], resources: 1}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 1, hand: 0}, next: p2}

- name: a support that is spotted as a character counts as an apprentice
  p1: {play: [A = character, G = 24077], hand: [It = 14064], resources: 1}
  steps:
    - p1: [play It, number 1]
  expect: {p1: {hand: 1}}
