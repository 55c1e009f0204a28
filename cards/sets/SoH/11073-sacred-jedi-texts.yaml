- name: it draws and passes to a Jedi
  p1: {play: [A = character, B = character jedi, C = character, Texts = 11073 (on A)], pool: [Texts Sp]}
  steps:
    - p1: [resolve Texts Sp, "yes"]
  expect: {Texts: on B, p1: {hand: 1}}
