- name: an opposing defeat readies him, and his die stays
  p1: {play: [Bala-Tik (exhausted)], pool: [1RD, Bala-Tik 1R]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A, yes]
  expect:
    Bala-Tik: ready
    p1: {pool: [Bala-Tik 1R]}

- name: he may stay exhausted
  p1: {play: [Bala-Tik (exhausted)], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A, no]
  expect:
    Bala-Tik: exhausted

- name: a friend's defeat does nothing
  p1: {play: [Bala-Tik (exhausted), A = character (damage 9)], pool: [1RD]}
  steps:
    - p1: [resolve 1RD, pick A]
  expect:
    Bala-Tik: exhausted
    next: p2

- name: any opponent's loss readies him, whoever caused it
  p1: {play: [01019 (exhausted)]}
  p2: {pool: [2MD]}
  p3: {play: [C = character (damage 9), D = character]}
  turn: p2
  steps:
    - p2: [resolve 2MD, pick C]
    - p1: "yes"
  expect: {Bala-Tik: ready}

- name: the defeat that eliminates an opponent readies him too
  p1: {play: [01019 (exhausted)], pool: [2MD]}
  p2: {}
  p3: {play: [C = character (damage 9)]}
  steps:
    - p1: [resolve 2MD, pick C, "yes"]
  expect: {Bala-Tik: ready}
