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
