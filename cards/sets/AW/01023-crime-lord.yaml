- name: only a yellow character can take it
  p1: {play: [A = yellow character, B = red character, C = yellow character], hand: [Crime Lord], resources: 4}
  steps:
    - p1: play Crime Lord
    - offers: [pick A, pick C]

- name: it cannot be played without a yellow character of your own
  p1: {hand: [Crime Lord], resources: 4}
  p2: {play: [Foe = yellow character]}
  steps:
    - lacks: [play Crime Lord]

- name: the mark falls at the round's end, though the upgrade is gone
  p1: {play: [Hero = character (damage 9), Pal = character, Crime Lord (on Hero)], pool: [Crime Lord Sp], resources: 5}
  p2: {play: [A = character, B = character], pool: [1RD]}
  steps:
    - p1: resolve Crime Lord Sp
    - offers: [pick Hero, pick Pal, pick A, pick B]
    - p1: pick A
    - expect:
        A: not defeated
    - p2: [resolve 1RD, pick Hero]
    - p1: pass
    - p2: pass
  expect:
    A: defeated
    B: not defeated
    p1: {resources: 2}
    round: 2

- name: four resources buy nothing
  p1: {play: [Hero = character, Crime Lord (on Hero)], pool: [Crime Lord Sp], resources: 4}
  steps:
    - p1: resolve Crime Lord Sp
  expect:
    p1: {resources: 4, pool: []}
    next: p2

- name: the defeat comes ahead of running out of cards
  p1: {play: [Hero = character, Crime Lord (on Hero)], pool: [Crime Lord Sp], resources: 5, deck: []}
  steps:
    - p1: [resolve Crime Lord Sp, pick Pawn2]
    - p2: pass
    - p1: pass
  expect:
    winner: p1

- name: in the launch edition running out of cards comes first
  rules: ffg-launch
  p1: {play: [Hero = character, Crime Lord (on Hero)], pool: [Crime Lord Sp], resources: 5, deck: []}
  steps:
    - p1: [resolve Crime Lord Sp, pick Pawn2]
    - p2: pass
    - p1: pass
  expect:
    winner: p2

- name: lent by Ace in the Hole, it still marks a character
  source: the FAQ
  p1: {hand: [Ace in the Hole, Crime Lord], resources: 5}
  p2: {play: [A = character, B = character]}
  luck: [Sp]
  steps:
    - p1: play Ace in the Hole
    - p2: pass
    - p1: [resolve Crime Lord Sp, pick A]
    - expect: {A: in play, p1: {resources: 0}}
    - p2: pass
    - p1: pass
  expect: {A: defeated, B: in play, round: 2}
