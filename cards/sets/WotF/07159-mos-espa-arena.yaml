- name: the opponent may lose a resource
  p1: {battlefield: Mos Espa Arena}
  p2: {resources: 2}
  steps:
    - p1: [claim, ability Mos Espa Arena]
    - p2: option 1
  expect:
    p1: {resources: 0}
    p2: {resources: 1}

- name: or let you gain one
  p1: {battlefield: Mos Espa Arena}
  p2: {resources: 2}
  steps:
    - p1: [claim, ability Mos Espa Arena]
    - p2: option 2
  expect:
    p1: {resources: 1}
    p2: {resources: 2}

- name: a podracer gets both
  p1: {battlefield: Mos Espa Arena, play: [A = support podracer]}
  p2: {resources: 2}
  steps:
    - p1: [claim, ability Mos Espa Arena]
  expect:
    p1: {resources: 1}
    p2: {resources: 1}

- name: with a podracer you gain though the opponent has nothing to lose
  p1: {play: [A = character, Podracer], battlefield: Mos Espa Arena}
  steps:
    - p1: [claim, ability Mos Espa Arena]
  expect: {p1: {resources: 1}, p2: {resources: 0}}

- name: an opponent with nothing may still choose to lose, and their podracer is not spotted
  p1: {battlefield: Mos Espa Arena}
  p2: {play: [A = character, Podracer]}
  steps:
    - p1: [claim, ability Mos Espa Arena]
    - p2: option 1
  expect: {p1: {resources: 0}}

- name: with a podracer, the opponent who loses must be one who can
  p1: {play: [A = character, Podracer], battlefield: Mos Espa Arena}
  p2: {}
  p3: {resources: 1}
  steps:
    - p1: [claim, ability Mos Espa Arena]
  expect: {p1: {resources: 1}, p3: {resources: 0}}
