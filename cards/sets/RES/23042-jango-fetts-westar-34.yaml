- name: Jango holds two beyond his limit, and a Yellow die is cashed
  p1: {play: [Jango = 01021, First = 23042 (on Jango), 3x Kit = upgrade (on Jango)], hand: [Westar = 23042], resources: 2, replaced: true, pool: [yellow 1F, red 2F]}
  steps:
    - p1: [play Westar, "yes"]
  expect: {p1: {play: 6, resources: 1, pool: [2F]}}

- name: on another host it stays unique
  p1: {play: [A = character, First = 23042 (on A)], hand: [Westar = 23042], resources: 2}
  steps:
    - lacks: [play Westar]

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, Westar = 23042 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Westar: on B}

- name: leaving Jango makes two copies unique again
  turn: p2
  p1: {play: [Jango = 01021 (damage 9), B = character, First = 23042 (on Jango), Second = 23042 (on B)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Jango]
    - p1: ["yes", pick First]
  expect: {First: in discard, Second: on B}

- name: a copy that waits facedown is not unique either
  p1: {play: [Jango = 23031, First = 23042 (on Jango)], hand: [Earlier = 02131, Later = 02131, Second = 23042], replaced: true}
  p2: {play: [B = character]}
  steps:
    - p1: [play Earlier, option 1, pick Second]
    - p2: activate B
    - p1: [play Later, option 2]
  expect: {First: on Jango, Second: on Jango}

- name: a copy on Jango lets a second go on another character
  p1: {play: [Jango = 23031, A = character, One = 23042 (on Jango)], hand: [Two = 23042], resources: 2}
  steps:
    - p1: [play Two, pick A]
  expect: {One: on Jango, Two: on A}

- name: a third other upgrade fits beside it
  p1: {play: [Jango = 23031, One = 23042 (on Jango), U = upgrade (on Jango), V = upgrade (on Jango)], hand: [W = upgrade cost 0], replaced: true}
  steps:
    - p1: play W
  expect: {W: on Jango, One: on Jango, next: p2}
