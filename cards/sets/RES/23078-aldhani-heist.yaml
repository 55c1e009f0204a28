- name: the opponent starts with the outpost
  p1: {play: [Heist = 23078, A = character die 1R 1R 1R 1R 1R 1R]}
  setup: true
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p2: {play: [Pawn2, Aldhani Outpost]}}

- name: with the outpost gone it pays four
  p1: {play: [Heist = 23078], battlefield: Field = battlefield}
  steps:
    - p1: pass
    - p2: pass
  expect: {Heist: in aside, p1: {resources: 6}}

- name: the outpost keeps it waiting
  p1: {play: [Heist = 23078], battlefield: Field = battlefield}
  p2: {play: [Aldhani Outpost]}
  steps:
    - p1: pass
    - p2: pass
  expect: {Heist: in play, p1: {resources: 2}}

- name: it needs the battlefield
  p1: {play: [Heist = 23078]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: pass
    - p2: pass
  expect: {Heist: in play}

- name: the battlefield can be taken just ahead of it
  p1: {play: [Heist = 23078, Tactics = 22095]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: pass
    - p2: pass
    - p1: [ability Tactics, "yes"]
  expect: {Heist: in aside, p1: {resources: 6}}

- name: your own outpost does not keep it waiting
  p1: {battlefield: Field = battlefield, play: [A = character, Heist = 23078, 23023]}
  p2: {}
  p3: {}
  steps:
    - p1: pass
    - p2: pass
    - p3: pass
  expect: {Heist: in aside, p1: {resources: 6}}
