- name: it follows Palpatine and nobody else
  p1: {play: [Imperialis, Palpatine = character, A = character]}
  steps:
    - p1: activate A
    - p2: pass
    - p1: [activate Palpatine, yes]
  expect: {Imperialis: exhausted, p1: {pool: 1}}

- name: the special trades it for four indirect
  p1: {play: [Imperialis], pool: [Imperialis Sp]}
  steps:
    - p1: resolve Imperialis Sp
  expect: {Pawn2: damage 4, Imperialis: in discard}

- name: the reprint ignores an opponent's Palpatine
  p1: {play: [20165]}
  p2: {play: [19001]}
  turn: p2
  steps:
    - p2: activate Palpatine
  expect: {Imperialis: ready, next: p1}
