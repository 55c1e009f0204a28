- name: only a blue character can take it
  p1: {play: [A = blue character, B = red character, C = blue character], hand: [Kylo Ren's Lightsaber], resources: 3}
  steps:
    - p1: play Kylo Ren's Lightsaber
    - offers: [pick A, pick C]

- name: it cannot be played without a blue character of your own
  p1: {hand: [Kylo Ren's Lightsaber], resources: 3}
  p2: {play: [Foe = blue character]}
  steps:
    - lacks: [play Kylo Ren's Lightsaber]

- name: a blocked special rerolls the die, which cannot resolve again in that action
  p1: {play: [Hero = character, Kylo Ren's Lightsaber (on Hero)], pool: [Kylo Ren's Lightsaber Sp]}
  p2: {play: [Foe = character (shields 1)]}
  luck: [Sp]
  steps:
    - p1: resolve Kylo Ren's Lightsaber Sp
    - offers: [pick Hero, pick Foe]
    - p1: pick Foe
  expect:
    Foe: damage 1, shields 0
    p1: {pool: [Kylo Ren's Lightsaber Sp]}
    next: p2

- name: an unblocked special spends the die
  p1: {play: [Hero = character, Kylo Ren's Lightsaber (on Hero)], pool: [Kylo Ren's Lightsaber Sp]}
  steps:
    - p1: [resolve Kylo Ren's Lightsaber Sp, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {pool: []}

- name: a die that cannot be rerolled leaves the pool as usual
  p1: {play: [Seer = blue character, Saber = 01015 (on Seer)], hand: [Fate = 18050], pool: [Saber -, 1F]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: play Fate
    - p2: pass
    - p1: [resolve 1F, pick Saber -, side Sp]
    - p2: pass
    - p1: [resolve Saber Sp, pick Foe]
  expect:
    p1: {pool: []}

- name: damage that an ability blocks was not blocked by shields
  p1: {play: [Hero = character, Saber = 01015 (on Hero)], pool: [Saber Sp]}
  p2: {play: [Foe = character, Veil = 02135 (on Foe)]}
  steps:
    - p1: [resolve Saber Sp, pick Foe]
    - p2: yes
  expect:
    Foe: damage 0
    p1: {pool: []}

- name: one shield of your own character is enough for the reroll
  p1: {play: [A = blue character (shields 1), 01015 (on A)], pool: [Kylo Ren's Lightsaber Sp]}
  luck: [1Sh]
  steps:
    - p1: [resolve Kylo Ren's Lightsaber Sp, pick A]
  expect: {A: damage 1 shields 0, p1: {pool: [Kylo Ren's Lightsaber 1Sh]}}
