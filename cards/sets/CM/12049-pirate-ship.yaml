- name: it may remove a damage die, and may activate a pirate of yours
  p1: {play: [Pirate Ship, A = character pirate, B = support pirate die 1R 1R 1R 1R 1R 1R, C = character]}
  p2: {play: [Foe = character pirate], pool: [2MD, 1ID, 1R]}
  luck: [Pirate Ship 1Sh]
  steps:
    - p1: [activate Pirate Ship, "yes"]
    - offers: [pick 2MD, pick 1ID]
    - p1: [pick 2MD, "yes"]
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {A: exhausted, p2: {pool: [1ID, 1R]}}

- name: the pirate does not depend on the removal
  p1: {play: [Pirate Ship, A = character pirate]}
  p2: {pool: [2MD]}
  steps:
    - p1: [activate Pirate Ship, "no", "yes"]
  expect: {A: exhausted, p2: {pool: [2MD]}}

- name: the die that it just rolled can be the one removed
  p1: {play: [It = 12049]}
  luck: [+2RD]
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {pool: 0}}
