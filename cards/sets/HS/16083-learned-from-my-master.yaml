- name: the pupil gains a fallen master's abilities
  p1: {play: [A = character apprentice, B = character], hand: [Learned From My Master], defeated: ["Master = character jedi; power action: gain 2 resources", Other = character]}
  steps:
    - p1: play Learned From My Master
    - p2: pass
    - p1: use A
  expect: {Learned From My Master: on A, p1: {resources: 2}}

- name: a master who returns to play is no longer the chosen card
  source: Part 3, In-play
  p1: {play: [A = character apprentice, Doctor = 16013 (resources 4)], hand: [Learned From My Master], defeated: ["Master = character sith; power action: gain 2 resources"]}
  steps:
    - p1: play Learned From My Master
    - p2: pass
    - has: [use A]
    - p1: use Doctor
    - p2: pass
    - lacks: [use A]
