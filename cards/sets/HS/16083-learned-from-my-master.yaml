- name: the pupil gains a fallen master's abilities
  p1: {play: [A = character apprentice, B = character], hand: [Learned From My Master], defeated: ["Master = character jedi; power action: gain 2 resources", Other = character]}
  steps:
    - p1: play Learned From My Master
    - p2: pass
    - p1: use A
  expect: {Learned From My Master: on A, p1: {resources: 2}}
