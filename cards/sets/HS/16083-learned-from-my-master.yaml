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

- name: a master's keyword and power action are gained, and go with the upgrade
  p1:
    play: [Pupil = blue character apprentice die 1R 1R 1R 1R 1R 1R]
    defeated: ["Master = blue character sith; Guardian; power action: gain 2 resources"]
    hand: [Learned From My Master, Gun = upgrade cost 0]
  p2: {pool: [2RD]}
  steps:
    - p1: play Learned From My Master
    - p2: pass
    - p1: use Pupil
    - p2: pass
    - p1: [activate Pupil, pick 2RD]
    - p2: pass
    - p1: [play Gun, pick Learned From My Master]
  expect: {Pupil: damage 2 not Guardian, p1: {resources: 2}}

- name: the pupil's special side can use the master's special
  p1:
    play: [Pupil = blue character apprentice die Sp Sp Sp Sp Sp Sp]
    defeated: ["Master = blue character jedi; special: gain 2 resources"]
    hand: [Learned From My Master]
    pool: [Pupil Sp]
  steps:
    - p1: play Learned From My Master
    - p2: pass
    - p1: resolve Pupil Sp
  expect: {p1: {resources: 2}}

- name: what the master did on being defeated, the pupil does
  p1:
    play: [Pupil = blue character apprentice (damage 9), Mate = character]
    defeated: ["Master = blue character jedi; after self is defeated: gain 2 resources"]
    hand: [Learned From My Master]
  p2: {pool: [1RD]}
  steps:
    - p1: play Learned From My Master
    - p2: [resolve 1RD, pick Pupil]
  expect: {p1: {resources: 2}}

- name: the master's ongoing ability applies to the pupil's die
  p1:
    play: [Pupil = blue character apprentice die 1R 1R 1R 1R 1R 1R (shields 2)]
    defeated: ["08058"]
    hand: [Learned From My Master]
    pool: [Pupil 1R]
  steps:
    - p1: play Learned From My Master
    - p2: pass
    - p1: resolve Pupil 2R
  expect: {p1: {resources: 2}}

- name: a master's once-a-game discount serves the pupil once
  p1:
    play: [Pupil = blue character apprentice]
    defeated: ["12001"]
    hand: [Learned From My Master, Push = upgrade ability cost 2, Pull = upgrade ability cost 2]
    replaced: true
  steps:
    - p1: play Learned From My Master
    - p2: pass
    - p1: play Push
    - p2: pass
    - lacks: [play Pull]

- name: two copies give the master's ability twice
  source: Card clarifications, Plo Koon
  p1:
    play: [Pupil = blue character apprentice die 1R 1R 1R 1R 1R 1R (shields 2)]
    defeated: ["08058"]
    hand: [2x Learned From My Master]
    pool: [Pupil 1R]
    replaced: true
  steps:
    - p1: play Learned From My Master
    - p2: pass
    - p1: play Learned From My Master
    - p2: pass
    - p1: resolve Pupil 3R
  expect: {p1: {resources: 3}}
