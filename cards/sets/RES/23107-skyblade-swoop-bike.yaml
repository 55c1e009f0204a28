- name: it sheds its mods and becomes a character's upgrade
  p1: {play: [Bike = 23107, A = character, B = character, Fin = upgrade mod (on Bike)]}
  luck: [2RD]
  steps:
    - p1: use Bike
    - offers: [pick A, pick B]
    - p1: pick A
    - p2: pass
    - p1: activate A
  expect: {Bike: upgrade not support not mod on A, Fin: in discard, p1: {pool: [Bike 2RD]}}

- name: as an upgrade it stays put
  p1: {play: [Bike = 23107, A = character, B = character]}
  steps:
    - p1: [use Bike, pick A]
    - p2: pass
    - p1: pass
    - p1: use Bike
  expect: {Bike: on A, next: p2}

- name: playing it gives another action
  p1: {hand: [Bike = 23107], resources: 2}
  steps:
    - p1: play Bike
  expect: {next: p1 extra}

- name: changing type calls its die back, sheds its tokens and leaves it exhausted
  source: part 5, Changing card types
  p1: {play: [Bike = 23107 (exhausted damage 1), A = character], pool: [Bike 2RD]}
  steps:
    - p1: use Bike
  expect: {Bike: exhausted damage 0 on A, p1: {pool: []}}
