- name: it heals a Jedi or an apprentice
  p1: {play: [The Path, Monk = character jedi (damage 2), Pupil = character apprentice (damage 2), Ace = character (damage 2)]}
  steps:
    - p1: use The Path
    - offers: [pick Monk, pick Pupil]
    - p1: pick Pupil
  expect:
    Pupil: damage 1
    The Path: exhausted

- name: someone who is no Jedi becomes a guardian
  setup: true
  p1: {play: [The Path, Monk = character jedi die 9R 9R 9R 9R 9R 9R, Ace = character]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - p1: yes
    - offers: [pick Ace, pick Pawn2]
    - p1: pick Ace
  expect:
    Ace: Guardian
    Monk: not Guardian

- name: a Jedi support can be healed too
  p1: {play: [Hero = red character, Path = 22082, Guards = 21053 (damage 1)]}
  steps:
    - p1: use Path
  expect:
    Guards: damage 0

- name: an opposing apprentice can be healed
  p1: {play: [A = character jedi (damage 1), It = 22082]}
  p2: {play: [B = character apprentice (damage 2)]}
  steps:
    - p1: [use It, pick B]
  expect: {B: damage 1, It: exhausted}
