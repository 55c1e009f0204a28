- name: the battlefield brings a trooper's die
  p1: {play: [A = character, It = 02003], battlefield: F = battlefield}
  p2: {play: [B = character]}
  steps:
    - p1: [activate It]
  expect:
    p1: {pool: 2}

- name: not when the opponent holds it
  p1: {play: [A = character, It = 02003]}
  p2: {battlefield: F = battlefield, play: [B = character]}
  steps:
    - p1: [activate It]
  expect:
    p1: {pool: 1}

- name: the trooper's die outlasts him
  p1: {battlefield: Field = battlefield, play: [It = 02003 (damage 11), A = character]}
  p2: {pool: [2RD]}
  steps:
    - p1: activate It
    - p2: [resolve 2RD, pick It]
  expect: {It: defeated, p1: {pool: 1}}
