- name: two more resources ready a card
  p1: {hand: [It = 11136], resources: 6, play: [A = character, X = character leader (exhausted), T = support vehicle (exhausted), S = support (exhausted)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, "yes"]
    - offers: [pick X, pick T]
    - p1: [pick T]
  expect:
    T: ready
    It: on X
    p1: {resources: 0}

- name: the special exhausts it to ready one
  p1: {play: [A = character (exhausted), It = 11136 (on A)], pool: [It Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    A: ready
    It: exhausted

- name: once exhausted, its special readies nothing
  p1: {play: [A = character leader (exhausted), It = 11136 (exhausted on A)], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect: {A: exhausted, next: p2}

- name: it can ready a vehicle that is an upgrade, or an opponent's card
  p1: {play: [A = character leader, It = 11136 (on A), Bike = upgrade vehicle (exhausted on A), Hut = support (exhausted)], pool: [It Sp]}
  p2: {play: [Foe = character (exhausted)]}
  steps:
    - p1: resolve It Sp
    - offers: [pick Bike, pick Foe]

- name: a die rolled for a copy out of play has nothing to exhaust
  p1: {play: [A = character (exhausted)], discard: [It = 11136], hand: ["Echo = event cost 0; play: roll a die of you.discard upgrade"]}
  luck: [Sp]
  steps:
    - p1: play Echo
    - p2: pass
    - p1: resolve Admiral Sp
  expect: {A: exhausted, next: p2}
